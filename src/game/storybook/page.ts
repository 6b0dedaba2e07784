import { paintPortrait } from '../../art/figures/index.ts';
import { paintTableau } from '../../art/map/tableau.ts';
import type { Sprite } from '../../art/sprite.ts';
import { fates } from '../../play/fates.ts';
import { findActor, type Game, heroOf } from '../../play/game.ts';
import { heroSubjects } from '../../play/lines.ts';
import { questNotes } from '../../play/quests/listing.ts';
import type { Look } from '../../story/look.ts';
import { capitalised } from '../../story/names.ts';
import { word } from '../../story/wording.ts';
import { verdictOn } from '../menus/verdict.ts';
import { html, Markup } from './markup.ts';
import { backstoryOf, type Passage, passagesOf, turnsAfter } from './passages.ts';
import { type MapPictures, routeMap } from './route-map.ts';

/** What the page needs from outside. Every URL is a data URL, so that the file stands alone. */
export interface Press {
  styles: string;
  map: MapPictures;
  urlOf(sprite: Sprite): Promise<string>;
}

const turn = (text: string): Markup => html`<p class="turn"><b>Here the tale turned.</b> ${text}</p>`;

async function tale(game: Game, press: Press): Promise<Markup[]> {
  const written = turnsAfter(game, game.state.chapters.at(-1)?.lastEntry ?? 0).map(turn);
  let before: Passage | undefined;
  // One picture at a time, so that the screen can draw between them.
  for (const passage of passagesOf(game)) {
    const { day, text, tableau, quote, turns } = passage;
    const heading = day !== before?.day && html`<h3>Day ${day}</h3>`;
    const picture =
      tableau && html`<img src="${await press.urlOf(paintTableau(game, tableau))}" alt="${text}">`;
    const event = picture
      ? html`<figure>${picture}<figcaption>${text}</figcaption></figure>`
      : html`<p class="event">${text}</p>`;
    const spoken =
      quote && html`<blockquote>“${quote.text}” <cite>${capitalised(quote.speaker)}</cite></blockquote>`;
    written.push(html`${heading}${event}${spoken}${turns.map(turn)}\n`);
    before = passage;
  }
  return written;
}

/** A finished chapter as one HTML file. */
export async function storybook(game: Game, press: Press): Promise<string> {
  const { story, state, pack, world } = game;
  const portrait = async (look: Look): Promise<Markup> =>
    html`<img class="portrait" src="${await press.urlOf(paintPortrait(pack.figures, look, 'calm'))}" alt="">`;
  const cast = state.plot.cast.filter(({ id }) => findActor(game, id));
  const faces = await Promise.all(
    cast.map(async ({ name, look }) => html`<li>${await portrait(look)}${capitalised(name)}</li>`),
  );
  const ends = await Promise.all(
    fates(game).map(
      async ({ name, look, text }) =>
        html`<li>${look && (await portrait(look))}<p><b>${capitalised(name)}</b><br>${text}</p></li>`,
    ),
  );
  const favours = questNotes(game).filter(({ phase }) => phase !== 'offered');
  const backstory = backstoryOf(game);
  const verdict = verdictOn(state);
  return html`<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${story.title}</title>
<style>${new Markup(press.styles)}</style>
</head>
<body><main>
<header>
<p class="over">${state.chapters.length > 0 ? `Chapter ${state.chapters.length + 1}` : 'A tale of the Plotlands'}</p>
<h1>${story.title}</h1>
<p class="over">as it befell ${heroOf(game).name}</p>
${story.premise && html`<p class="premise">${word(story.premise, heroSubjects(game))}</p>`}
<ul class="cast">${faces}</ul>
</header>
<section><h2>The tale</h2>${await tale(game, press)}</section>
${backstory.length > 0 && html`<section class="whole"><h2>What lay behind it</h2><p class="premise">${backstory.join(' ')}</p></section>`}
${favours.length > 0 && html`<section><h2>Favours on the way</h2>${favours.map(({ text }) => html`<p class="event">${text}</p>`)}</section>`}
<section><h2>What became of them</h2><ul class="fates">${ends}</ul></section>
<section class="whole"><h2>The road</h2>${routeMap(game, press.map)}
<p class="note">The red line runs from the ring, where the tale began, to the cross, where it ended.</p></section>
<footer class="whole"><h2>${verdict.title}</h2><p class="premise">${verdict.words}</p>
<p class="note">Played in Plotlands, from the seed “${world.seed}”.</p></footer>
</main></body>
</html>
`.text;
}
