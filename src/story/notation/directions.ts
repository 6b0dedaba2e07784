import { failAt, type Location } from '../../core/diagnostics.ts';
import type { Portrayals } from '../cast/characters.ts';
import type { Roster } from '../cast/roster.ts';
import type { Literal } from '../facts.ts';
import type { Lore } from '../lore.ts';
import { toId } from '../names.ts';
import type { Intention, Past } from '../story.ts';
import { readName } from './call.ts';
import { Faults } from './faults.ts';
import { readLiterals } from './literals.ts';
import { readChoice, readLook, readPronouns } from './look.ts';
import type { Setting } from './settings.ts';
import { type Span, slice, unquoted } from './text.ts';

export interface Aim {
  literals: Literal[];
  at: Location;
}

/** What the author has said beyond the events. The maps are by id. */
export interface Directions extends Portrayals {
  title?: string;
  premise?: string;
  hero?: string;
  environments: Map<string, string>;
  icons: Map<string, string>;
  givens: Aim[];
  goals: Aim[];
  outcomes: Aim[];
  wants: Intention[];
  understudies: Map<string, string>;
  interventions?: number;
  pastSeed?: string;
  villain?: string;
  parts: Past['parts'];
}

const REPEATABLE = ['given', 'goal', 'outcome', 'wants'];
const LONGEST_TITLE = 120;

export function readDirections(settings: readonly Setting[], roster: Roster, lore: Lore): Directions {
  const directions: Directions = {
    looks: new Map(),
    pronouns: new Map(),
    environments: new Map(),
    icons: new Map(),
    givens: [],
    goals: [],
    outcomes: [],
    wants: [],
    understudies: new Map(),
    parts: [],
  };
  const givenOn = new Map<string, number>();
  const faults = new Faults();
  // An understudy may be in no event, and other settings can name one from any line.
  const understudies = settings.filter(({ key }) => key === 'understudy');
  faults.tryEach(understudies, ({ value }) => roster.enter(readName(unpunctuated(value)), 'person'));
  faults.throwIfAny();
  faults.tryEach(settings, (setting) => {
    const { key, subject, value } = setting;
    const topic = subject ? `${key} of ${toId(subject.text)}` : key;
    const earlier = givenOn.get(topic);
    if (earlier) failAt(value.at, `Line ${earlier} already gives the ${topic}. Remove one of the two.`);
    if (!REPEATABLE.includes(key)) givenOn.set(topic, value.at.line);
    follow(setting, directions, roster, lore);
  });
  faults.throwIfAny();
  return directions;
}

export function readTitle(value: Span): string {
  const title = unquoted(value).text.replace(/^([*_]{1,2})(.+?)\1$/, '$2');
  if ([...title].length <= LONGEST_TITLE) return title;
  return failAt(value.at, `The title is over the limit of ${LONGEST_TITLE} characters. Shorten it.`);
}

const unpunctuated = (value: Span): Span => slice(value, 0, value.text.search(/[.,;]?$/));

function readCount({ text, at }: Span): number {
  return /^\d{1,2}$/.test(text) ? Number(text) : failAt(at, 'Give a whole number from 0 to 99.');
}

function follow({ key, subject, value }: Setting, directions: Directions, roster: Roster, lore: Lore): void {
  const { domain, lexicon, environments } = lore;
  const idOf = (kind: string): string => roster.find(subject ?? readName(unpunctuated(value)), kind).id;
  switch (key) {
    case 'title':
      directions.title = readTitle(value);
      break;
    case 'premise':
      directions.premise = unquoted(value).text;
      break;
    case 'hero':
      directions.hero = idOf('person');
      break;
    case 'villain':
      directions.villain = idOf('person');
      break;
    case 'look':
      directions.looks.set(idOf('person'), readLook(value, lexicon));
      break;
    case 'pronouns':
      directions.pronouns.set(idOf('person'), readPronouns(value));
      break;
    case 'environment':
      directions.environments.set(idOf('place'), readChoice(value, environments, key));
      break;
    case 'icon':
      directions.icons.set(idOf('item'), readChoice(value, [...new Set(lexicon.icons.values())], key));
      break;
    case 'understudy': {
      const comma = unpunctuated(value).text.indexOf(',');
      if (comma >= 0 && unquoted(value).text === value.text)
        failAt(
          slice(value, comma).at,
          'A part has one understudy. Name one, or put the whole name in quotes.',
        );
      const understudy = roster.find(readName(unpunctuated(value)), 'person').id;
      if (understudy === idOf('person'))
        failAt(value.at, 'Nobody can be their own understudy. Name another.');
      directions.understudies.set(idOf('person'), understudy);
      break;
    }
    case 'past': {
      if (!subject) {
        directions.pastSeed = unquoted(value).text;
        break;
      }
      const { id } = roster.find(subject, 'person place', (kind) => kind === 'person' || kind === 'place');
      const was = toId(value.text);
      if (directions.parts.some((part) => part.was === was))
        failAt(value.at, `Someone else was "${was}" already. Remove one of the two lines.`);
      directions.parts.push({ id, was });
      break;
    }
    case 'interventions':
      directions.interventions = readCount(unpunctuated(unquoted(value)));
      break;
    case 'given':
    case 'goal':
    case 'outcome':
      directions[`${key}s`].push({ literals: readLiterals(value, domain, roster), at: value.at });
      break;
    case 'wants':
      directions.wants.push({ character: idOf('person'), wants: readLiterals(value, domain, roster) });
  }
}
