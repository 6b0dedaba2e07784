import { packOf } from '../../pack/design.ts';
import { advance } from '../../society/advance.ts';
import { meaningOf, type Tone, toneOf } from '../../society/content.ts';
import { foundSociety } from '../../society/found.ts';
import { historyOf } from '../../society/history.ts';
import { type Realm, realmOf } from '../../society/realm.ts';
import { dayOf, type Person, type Tie } from '../../society/society.ts';
import { tellEvent, tellMotive } from '../../society/telling.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import { TICKS_PER_DAY } from '../../story/clock.ts';
import type { Texts } from './commission.ts';

/** Out of 10. A fainter feeling is not drawn. */
const STRONG = 4;

export interface RunOrder extends Pick<Texts, 'files'> {
  seed: string;
  size: number;
  days: number;
}

export type Bond = 'kin' | 'ally' | 'love' | 'rivalry';

export interface Member extends Pick<Person, 'id' | 'name' | 'desire' | 'trade' | 'personality' | 'dead'> {
  home: string;
  ties: { other: string; bond: Bond }[];
}

export interface Happening {
  day: number;
  by: string;
  to: string;
  tone: Tone;
  /** How well worth telling it is. */
  news: number;
  text: string;
}

export interface Run {
  members: Member[];
  happenings: Happening[];
  tales: { title: string; text: string }[];
}

function bondOf({ rivalry, love, kin, allied }: Tie): Bond | undefined {
  if (rivalry >= STRONG) return 'rivalry';
  if (kin) return 'kin';
  if (love >= STRONG) return 'love';
  return allied ? 'ally' : undefined;
}

function memberOf(realm: Realm, { id, name, desire, trade, personality, dead, home, ties }: Person): Member {
  const bonds = ties.flatMap((tie) => {
    const bond = bondOf(tie);
    return bond ? { other: tie.other, bond } : [];
  });
  return { id, name, desire, trade, personality, dead, home: realm.place(home).name, ties: bonds };
}

function happeningOf(realm: Realm, entry: ChronicleEntry): Happening {
  const { society, content } = realm;
  const { news } = meaningOf(content, entry.foils ?? entry.verb);

  return {
    day: dayOf(society, entry.tick),
    by: entry.args[0],
    to: realm.targetOf(entry) ?? entry.args[0],
    tone: toneOf(content, entry),
    news,
    text: `${tellEvent(society, content, entry.id)} ${tellMotive(society, content, entry.id)}`.trim(),
  };
}

export function runSociety({ files, seed, size, days }: RunOrder): Run {
  const content = packOf({ files }).society;
  const society = foundSociety(content, { seed, size });
  advance(society, content, days * TICKS_PER_DAY);
  const realm = realmOf(society, content);
  return {
    members: society.people
      .toSorted((one, other) => one.home.localeCompare(other.home))
      .map((person) => memberOf(realm, person)),
    happenings: society.chronicle
      .filter(({ verb, about }) => about === undefined && meaningOf(content, verb).news > 0)
      .map((entry) => happeningOf(realm, entry)),
    tales: historyOf(society, content).tales,
  };
}
