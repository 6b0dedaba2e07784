import type { SpokenLine } from '../../story/story.ts';
import { FRIEND, HERO } from './book.ts';
import { type CastScene, type Draft, repertoireOf, sceneFor, type TaleStep } from './draft.ts';
import { type Casting, fill, REUNION } from './figure.ts';
import type { Desk } from './taste.ts';

/** The texts of a cast entry that are spoken unasked. */
const GREETING = 'hello';
const ASIDE = 'aside';

const spokenCount = (lines: readonly SpokenLine[]): number =>
  lines.findLastIndex(({ speaker }) => speaker !== null) + 1;

/** Gives steps their lines, in the order told: a greeting, the scene, what paid off, and what lies ahead. */
export class Playwright {
  private readonly repertoire: CastScene[];
  private readonly stock: CastScene[];
  private readonly met = new Set<string>();
  private readonly used = new Set<unknown>();

  constructor(
    private readonly desk: Desk,
    private readonly draft: Draft,
  ) {
    const { scenes } = desk.content.tales;
    this.repertoire = repertoireOf(draft, scenes);
    this.stock = this.repertoire.filter(({ scene }) => scenes.includes(scene));
  }

  linesFor(step: TaleStep): SpokenLine[] {
    const own = sceneFor(step, this.repertoire, this.draft) as CastScene;
    const lines = this.addressed(step, this.perform(own.scene.takes, own.casting));
    const spoken = lines.slice(0, spokenCount(lines));
    const closing = lines.length > spoken.length ? lines.slice(spoken.length) : this.stockClosing(step);
    const opening = [
      ...this.greeting(step, own),
      ...this.rewards(step, 'payoff'),
      ...spoken.toSpliced(-1, 0, ...this.rewards(step, 'clincher')),
    ];
    const briefs = this.briefs(step, opening);
    const isNarrated = briefs.every(({ speaker }) => speaker === null);
    return isNarrated ? [...opening, ...closing, ...briefs] : [...opening, ...briefs, ...closing];
  }

  /** A grudge is told to whoever spoke last, or speaks next, or else to the other party to the deed. */
  private addressed({ args }: TaleStep, lines: SpokenLine[]): SpokenLine[] {
    const { figures } = this.draft;
    const speakers = lines.map(({ speaker }) => speaker);
    return lines.map(({ speaker, text }, index) => {
      const tell = figures.get(speaker ?? '')?.grudgeAsToldTo;
      const company = [...speakers.slice(0, index).reverse(), ...speakers.slice(index), ...args];
      const listener = figures.get(company.find((id) => id !== null && id !== speaker) ?? '');
      const isPerson = listener?.entry.type === 'person';
      return { speaker, text: tell && isPerson ? text.replace(tell(), () => tell(listener)) : text };
    });
  }

  private fresh<T>(choices: readonly T[]): T {
    const choice = this.desk.random.weighted(choices, (each) => (this.used.has(each) ? 0 : 1));
    this.used.add(choice);
    return choice;
  }

  private perform(takes: readonly SpokenLine[][], casting: Casting): SpokenLine[] {
    if (takes.length === 0) return [];
    return this.fresh(takes).map(({ speaker, text }) => ({
      speaker: casting.get(speaker ?? '')?.id ?? null,
      text: fill(text, casting, this.desk.random),
    }));
  }

  private stockClosing(step: TaleStep): SpokenLine[] {
    const stock = sceneFor(step, this.stock, this.draft);
    const lines = stock ? this.perform(stock.scene.takes, stock.casting) : [];
    return lines.slice(spokenCount(lines));
  }

  /** An outline introduces its own people, but for a helper whom an obstacle might have introduced already. */
  private greeting({ args, errand }: TaleStep, { scene }: CastScene): SpokenLine[] {
    const { hero, figures, outline } = this.draft;
    const strangers = args.includes(hero.id) ? args.filter((id) => !this.met.has(id)) : [];
    for (const id of strangers) this.met.add(id);
    const isIntroduced = outline.device.scenes.includes(scene);
    return strangers
      .flatMap((id) => figures.get(id) ?? [])
      .filter(
        ({ entry, texts }) =>
          texts?.has(REUNION) ||
          (entry.texts.has(GREETING) && (!isIntroduced || (errand && entry.tags.includes(FRIEND)))),
      )
      .map((figure) => ({
        speaker: figure.id,
        text: fill(
          `{self.${figure.texts?.has(REUNION) ? REUNION : GREETING}}`,
          new Map([['self', figure]]),
          this.desk.random,
        ),
      }));
  }

  private rewards({ key }: TaleStep, part: 'payoff' | 'clincher'): SpokenLine[] {
    return this.draft.tangles
      .filter(({ hinders }) => hinders === key)
      .flatMap(({ obstacle }) => this.perform(obstacle.device[part], obstacle.casting));
  }

  /** Whoever has been talking with the hero tells of the obstacles ahead, unless the talk is of themselves. */
  private briefs(step: TaleStep, spoken: readonly SpokenLine[]): SpokenLine[] {
    const { content, random } = this.desk;
    const { hero, figures, tangles, outline } = this.draft;
    const { ways, phrases } = content.tales;
    const isTalk = step.args.includes(hero.id) && !ways.includes(step.verb);
    const last = spoken.findLast(({ speaker }) => speaker !== null && speaker !== hero.id);
    const teller = isTalk ? figures.get(last?.speaker ?? '') : undefined;

    const briefs = tangles.flatMap(({ parts }): SpokenLine[] => {
      const text = parts
        .filter(({ heardAt }) => heardAt === step.key)
        .flatMap(({ strand: { device, casting } }) =>
          device.brief ? [fill(device.brief, casting, random)] : [],
        )
        .join(' ');
      return text ? [{ speaker: teller && !text.includes(teller.phrase) ? teller.id : null, text }] : [];
    });
    const told = briefs.map((line, index) => {
      const needsAside = line.speaker !== null && (index > 0 || step.isMain);
      const own = index === 0 ? teller?.entry.texts.get(ASIDE) : undefined;
      return needsAside
        ? {
            ...line,
            text: `${fill(own ?? this.fresh(phrases.asides), outline.casting, random)} ${line.text}`,
          }
        : line;
    });
    const isEarful = told.length > 1 && told.every(({ speaker }) => speaker !== null);
    const reply = isEarful ? [[{ speaker: HERO, text: this.fresh(phrases.replies) }]] : [];
    return [...told, ...this.perform(reply, outline.casting)];
  }
}
