import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { counted } from '../../core/text.ts';
import { openChapter } from '../../play/chapter.ts';
import type { Game } from '../../play/game.ts';
import { beginLessons } from '../../play/guidance/lessons.ts';
import { namesKnown } from '../../play/lines.ts';
import { word } from '../../story/wording.ts';
import type { Generation } from '../../world/graph.ts';
import { usedPack } from '../design.ts';
import { WorldMap } from '../map/world-map.tsx';
import { askForLastingStorage } from '../saves/saves.ts';
import { type Order, show } from '../screen.ts';
import { settings } from '../settings/settings.ts';
import { heroIn, rollSeed } from '../setup/draft.ts';
import { useAwaited } from '../widgets/awaited.ts';
import { useFocus } from '../widgets/focus.ts';
import { Bar, Meters } from '../widgets/meter.tsx';
import { Notice } from '../widgets/notice.tsx';
import { Sheet } from '../widgets/sheet.tsx';
import { growInWorker, startInWorker } from '../worker/worker.ts';
import { Evolution } from './evolution.tsx';
import './loading.css';

/** The designer's terms of fitness, in a player's words. */
const PLAIN_NAMES: Record<string, string> = {
  neighbours: 'good borders',
  spacing: 'elbow room',
  loops: 'ways round',
  freshness: 'new ground',
  compactness: 'shape',
};

async function prepareGame(order: Order, onGeneration: (generation: Generation) => void): Promise<Game> {
  const world = await growInWorker(order, onGeneration);
  const { story, follows } = order;
  if (follows) return Object.assign(openChapter(follows, story, world), { origin: follows.origin });
  const game = await startInWorker(order, world);
  if (settings.value.lessons) beginLessons(game);
  return game;
}

function Scores({ shown }: { shown: ReadonlySignal<Generation | null> }): VNode {
  const { number = 0, last = 1, best } = shown.value ?? {};
  const weights = Object.entries(usedPack.value.evolution.weights).filter(([, weight]) => weight > 0);
  const shares = weights.map(([term, weight]) => [
    PLAIN_NAMES[term] ?? term,
    (best?.fitness.terms[term] ?? 0) / weight,
  ]);
  return (
    <div class="stack scores">
      <h2 class="meter">
        Generation {number}
        <Bar share={number / last} />
      </h2>
      <p class="prose muted">
        Lands are bred and the fittest kept. This is how well the best one suits you and the tale.
      </p>
      <Meters shares={Object.fromEntries(shares)} />
    </div>
  );
}

function Premise({ order: { story, identity } }: { order: Order }): VNode | null {
  if (!story.premise) return null;
  const hero = identity ? { ...identity, phrase: identity.name } : heroIn(story);
  return <p class="prose premise">{word(story.premise, { hero })}</p>;
}

function Begin({ game }: { game: Game }): VNode {
  const begin = (): void => {
    // The next game should be a new land unless the player asks for this one again.
    rollSeed();
    askForLastingStorage();
    show({ name: 'play', game });
  };
  return (
    <button type="button" class="primary" ref={useFocus<HTMLButtonElement>()} onClick={begin}>
      Begin
    </button>
  );
}

export function Loading({ order }: { order: Order }): VNode {
  const [generations] = useState<Generation[]>([]);
  const shown = useSignal<Generation | null>(null);
  const [isShownAll, setShownAll] = useState(false);
  const onShownAll = useCallback(() => setShownAll(true), []);
  const { value: game, failure } = useAwaited(() =>
    prepareGame(order, (generation) => void generations.push(generation)),
  );
  const ready = isShownAll && game;
  const places = [...order.story.places, ...(order.follows ? namesKnown(order.follows).places : [])];

  const footer = (
    <>
      <button
        type="button"
        onClick={() => show(order.follows ? { name: 'ending', game: order.follows } : { name: 'setup' })}
      >
        Back
      </button>
      <p class="muted" role="status">
        {game && `${counted(game.world.graph.regions.length, 'region')} await`}
        {!game && !failure && (isShownAll ? 'Laying roads and roofs…' : 'Growing your land…')}
      </p>
      {game && <Begin game={game} />}
    </>
  );
  return (
    <Sheet title={order.story.title} class="loading" footer={footer}>
      <Premise order={order} />
      {failure ? (
        <Notice>The world could not be grown. {failure}</Notice>
      ) : (
        <div class="growth">
          {ready ? (
            <WorldMap game={ready} revealed />
          ) : (
            <Evolution places={places} generations={generations} shown={shown} onShownAll={onShownAll} />
          )}
          <Scores shown={shown} />
        </div>
      )}
    </Sheet>
  );
}
