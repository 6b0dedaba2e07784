import type { Command } from 'commander';
import { counted } from '../core/text.ts';
import { advance } from '../society/advance.ts';
import type { SocietyContent } from '../society/content.ts';
import { foundSociety, MOST_PEOPLE } from '../society/found.ts';
import { historyOf } from '../society/history.ts';
import { realmOf } from '../society/realm.ts';
import { dayOf, type Society } from '../society/society.ts';
import { TICKS_PER_DAY } from '../story/clock.ts';
import { listed } from '../story/english.ts';
import { placeOf } from '../story/story.ts';
import { type ContentOptions, contentFor, PACK_FLAG } from './content.ts';
import { wholeNumber } from './numbers.ts';
import { JSON_FLAG, type JsonOption } from './output.ts';

const MOST_DAYS = 36_500;
const MOST_PERSON_DAYS = 2_000_000;
const DAYS_PER_YEAR = 365;
const MOST_TOWNS_NAMED = 8;
const RECORDS_PER_WRITE = 1000;

interface SimulateOptions extends JsonOption, ContentOptions {
  seed: string;
  cast: number;
  days: number;
}

function printRecords(society: Society, content: SocietyContent): void {
  const realm = realmOf(society, content);
  for (let first = 0; first < society.chronicle.length; first += RECORDS_PER_WRITE) {
    const records = society.chronicle.slice(first, first + RECORDS_PER_WRITE).map((entry) => ({
      id: entry.id,
      day: dayOf(society, entry.tick),
      verb: entry.verb,
      actor: entry.args[0],
      target: realm.argumentOf(entry, 'person') ?? null,
      item: realm.argumentOf(entry, 'item'),
      place: placeOf(entry),
      causes: entry.causes,
      witnesses: entry.witnesses,
      about: entry.about ?? null,
      blames: entry.blames,
      lie: entry.lie,
    }));
    console.log(records.map((record) => JSON.stringify(record)).join('\n'));
  }
}

function seasonOf({ phrases: { seasons } }: SocietyContent, day: number, days: number): string {
  const season = seasons[Math.floor((((day - 1) % DAYS_PER_YEAR) / DAYS_PER_YEAR) * seasons.length)];
  return days > DAYS_PER_YEAR ? `${season} of year ${Math.ceil(day / DAYS_PER_YEAR)}` : season;
}

function historyText(society: Society, content: SocietyContent, days: number): string {
  const { events, tales, fates, dead } = historyOf(society, content);
  const towns = society.places.filter(({ homeland }) => homeland !== null).map(({ name }) => name);
  const land =
    towns.length > MOST_TOWNS_NAMED ? `${towns[0]} and ${towns.length - 1} other towns` : listed(towns);
  const lines = [`${counted(days, 'day')} in ${land}`];
  let heading = '';
  for (const { day, text } of events) {
    const season = seasonOf(content, day, days);
    if (season !== heading) lines.push('', season, '');
    heading = season;
    lines.push(`  Day ${day}. ${text}`);
  }
  if (events.length === 0) lines.push('', 'Nothing happened that was worth telling.');
  if (tales.length > 0) lines.push('', 'The tales that are still told', '');
  for (const tale of tales)
    lines.push(`  ${tale.title} (days ${[...new Set(tale.days)].join(', ')}). ${tale.text}`);
  if (fates.length > 0) lines.push('', 'What became of them', '', ...fates.map((fate) => `  ${fate}`));
  const { length } = society.people;
  lines.push('', `Of ${length} people, ${dead.length > 0 ? length - dead.length : 'all'} lived to tell it.`);
  if (dead.length > 0) lines.push(`They buried ${listed(dead)}.`);
  return lines.join('\n');
}

function simulate({ seed, cast, days, json, pack }: SimulateOptions, command: Command): void {
  if (cast * days > MOST_PERSON_DAYS)
    command.error(`error: --cast times --days is over the limit of ${MOST_PERSON_DAYS}. Lower one of them.`);
  const content = contentFor({ pack }).pack.society;
  const society = foundSociety(content, { seed, size: cast });
  advance(society, content, days * TICKS_PER_DAY);
  if (json) printRecords(society, content);
  else console.log(historyText(society, content, days));
}

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('let a society live, and tell its history')
    .option('--seed <text>', 'one seed gives one history', '1')
    .option('--cast <number>', 'how many people', wholeNumber(2, MOST_PEOPLE), 60)
    .option('--days <number>', 'how long they live together', wholeNumber(1, MOST_DAYS), DAYS_PER_YEAR)
    .option(...PACK_FLAG)
    .option(...JSON_FLAG)
    .action(simulate);
}
