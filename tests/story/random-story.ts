import { Random } from '../../src/core/random.ts';

const HERO = 'Wren';
const PEOPLE = [
  'Corvin',
  'Old Maud',
  'the king',
  'witch',
  'Brother Tam',
  'Red Dragon',
  'wolf',
  'Princess Ida',
];
const ITEMS = ['bone key', 'jewel', 'crown', 'old map', 'lantern', 'sword'];
const SECRETS = ['the password', 'true name'];
const PLACES = 'village palace manor forest meadow swamp graveyard cave mountain desert coast ruins'.split(
  ' ',
);

/** The first `count` names, numbered once the list runs out. */
const namesFrom = (names: string[], count: number) =>
  Array.from({ length: count }, (_, index) => {
    const round = Math.floor(index / names.length);
    return `${names[index % names.length]}${round > 0 ? ` ${round + 1}` : ''}`;
  });

/** The rules of the verbs, written again without the PDDL, so that each checks the other. */
class Stage {
  dead = new Set<string>();
  captive = new Set<string>();
  /** Who is inside whom. */
  swallowers = new Map<string, string>();
  rulers = new Map<string, string>();
  /** Pairs and places in some state, such as `siege village`. */
  marks = new Set<string>();
  /** `held by Wren` or `lying at cave`, for each item that has been mentioned. */
  whereabouts = new Map<string, string>();
  /** Those whose freedom or life, or the places whose peace, some event has already settled. */
  seen = new Set<string>();

  canAct(who: string) {
    return !this.dead.has(who) && !this.captive.has(who);
  }

  /** Moves an item if it is where it must be, or has not been anywhere yet. */
  move(item: string, from: string, to: string) {
    if ((this.whereabouts.get(item) ?? from) !== from) return false;
    this.whereabouts.set(item, to);
    return true;
  }

  mark(mark: string) {
    return !this.marks.has(mark) && Boolean(this.marks.add(mark));
  }
}

type Roles = Record<'who' | 'other' | 'item' | 'secret' | 'place', string>;
/** The roles between the actor and the place, and a function that does the deed if it can be done. */
type Verb = [(keyof Roles)[], (stage: Stage, roles: Roles) => unknown];

const held = (who: string) => `held by ${who}`;
const always = () => true;
const pair = ({ who, other }: Roles) => [who, other].sort().join(' and ');
const pickUp: Verb[1] = (stage, { who, item, place }) => stage.move(item, `lying at ${place}`, held(who));
const show: Verb[1] = (stage, { who, item }) => stage.move(item, held(who), held(who));
const stands = (stage: Stage, place: string) => !stage.marks.has(`ruin ${place}`);

const VERBS: Record<string, Verb> = {
  talk: [['other'], always],
  subdue: [['other'], always],
  persuade: [['other'], always],
  bribe: [['other'], always],
  trap: [['other'], always],
  heal: [['other'], always],
  crown: [['other'], always],
  gossip: [['other'], always],
  trade: [['other'], always],
  quarrel: [['other'], always],
  forgive: [['other'], always],
  discover: [['secret'], always],
  court: [['other'], (stage, roles) => !stage.marks.has(`wed ${pair(roles)}`)],
  sing: [['other'], always],
  tell: [['other', 'secret'], always],
  ally: [['other'], (stage, roles) => stage.marks.delete(`broken ${pair(roles)}`) || true],
  betray: [['other'], (stage, roles) => stage.mark(`broken ${pair(roles)}`)],
  marry: [['other'], (stage, roles) => stage.mark(`wed ${pair(roles)}`)],
  escort: [['other'], (stage, { other }) => !stage.captive.has(other)],
  kill: [['other'], (stage, { other }) => stage.dead.add(other)],
  revive: [['other'], (stage, { other }) => stage.dead.delete(other) || !stage.seen.has(other)],
  kidnap: [['other'], (stage, { other }) => !stage.captive.has(other) && stage.captive.add(other)],
  swallow: [
    ['other'],
    (stage, { who, other }) =>
      !stage.captive.has(other) && stage.captive.add(other) && stage.swallowers.set(other, who),
  ],
  rescue: [
    ['other'],
    (stage, { other }) => {
      if (stage.swallowers.has(other) && !stage.dead.has(stage.swallowers.get(other))) return false;
      stage.swallowers.delete(other);
      return stage.captive.delete(other) || !stage.seen.has(other);
    },
  ],
  smash: [['item'], (stage, { who, item }) => stage.move(item, held(who), 'in pieces')],
  mend: [['item'], (stage, { who, item }) => stage.move(item, 'in pieces', held(who))],
  take: [['item'], pickUp],
  search: [['item'], pickUp],
  drop: [['item'], (stage, { who, item, place }) => stage.move(item, held(who), `lying at ${place}`)],
  give: [['other', 'item'], (stage, { who, other, item }) => stage.move(item, held(who), held(other))],
  steal: [['other', 'item'], (stage, { who, other, item }) => stage.move(item, held(other), held(who))],
  'gain-trust': [['other', 'item'], show],
  unlock: [['item'], (stage, roles) => show(stage, roles) && stage.mark(`open ${roles.place} ${roles.item}`)],
  besiege: [[], (stage, { place }) => stands(stage, place) && stage.mark(`siege ${place}`)],
  defend: [
    [],
    (stage, { place }) =>
      stands(stage, place) && (stage.marks.delete(`siege ${place}`) || !stage.seen.has(place)),
  ],
  seize: [
    [],
    (stage, { who, place }) => {
      if (!stands(stage, place) || stage.rulers.get(place) === who) return false;
      stage.marks.delete(`siege ${place}`);
      return stage.rulers.set(place, who);
    },
  ],
  destroy: [[], (stage, { place }) => stage.mark(`ruin ${place}`)],
};

/**
 * A valid story of exactly `events` events, over every verb and an unknown one, with any-order blocks,
 * events without the hero, and the hero as victim. A longer story has more people, items and places.
 */
export function randomStory(seed: string | number, events: number): string {
  const random = new Random(String(seed), 'random story');
  const people = namesFrom(random.shuffled(PEOPLE), 3 + Math.floor(events / 5));
  const items = namesFrom(random.shuffled(ITEMS), 2 + Math.floor(events / 5));
  const places = namesFrom(random.shuffled(PLACES), Math.min(100, 2 + Math.floor(events / 4)));
  const stage = new Stage();

  const tryEvent = (isFirst: boolean) => {
    const [who, other] =
      random.chance(0.6) || isFirst ? [HERO, random.pick(people)] : random.shuffled([HERO, ...people]);
    const roles = {
      who,
      other,
      item: random.pick(items),
      secret: random.pick(SECRETS),
      place: random.pick(places),
    };
    // Half the time the hero is helped up at once, so that few stories go on long without them.
    const needsHelp = !stage.canAct(HERO) && who !== HERO && random.chance(0.5);
    if (needsHelp) roles.other = HERO;
    const verb = needsHelp ? (stage.dead.has(HERO) ? 'revive' : 'rescue') : random.pick(Object.keys(VERBS));
    const [middle, perform] = VERBS[verb];

    const hasOther = middle.includes('other');
    const leavesNobody =
      ['kill', 'kidnap', 'swallow'].includes(verb) &&
      stage.dead.size + stage.captive.size >= people.length - 1;
    if (!stage.canAct(who) && !(verb === 'drop' && stage.dead.has(who))) return undefined;
    if (leavesNobody || (hasOther && verb !== 'revive' && stage.dead.has(roles.other))) return undefined;
    if (!perform(stage, roles)) return undefined;
    const args = [who, ...middle.map((role) => roles[role]), roles.place];
    for (const name of args) stage.seen.add(name);
    return `${verb}(${args.join(', ')})`;
  };

  const lines = [`title: Random story ${seed}`];
  let leftInBlock = 0;
  for (let written = 0; written < events; ) {
    const event = tryEvent(written === 0);
    if (!event) continue;
    if (leftInBlock === 0 && events - written >= 2 && random.chance(0.15)) {
      leftInBlock = random.whole(2, Math.min(6, events - written));
      lines.push('any order:');
    }
    lines.push(event);
    written++;
    if (leftInBlock > 0 && --leftInBlock === 0) lines.push('end');
  }
  return `${lines.join('\n')}\n`;
}
