import { type Command, Option } from 'commander';
import { casebookOf, solutionOf, textOf } from '../mystery/casebook.ts';
import { DIFFICULTIES, type Difficulty } from '../mystery/content.ts';
import { NoCase } from '../mystery/devise.ts';
import { deductionOf } from '../mystery/reasoning.ts';
import { caseSeries, type Episode } from '../play/cases/series.ts';
import { realmIn } from '../play/social/society.ts';
import { toId } from '../story/names.ts';
import { type ContentOptions, contentFor, PACK_FLAG } from './content.ts';
import { wholeNumber } from './numbers.ts';
import { JSON_FLAG, type JsonOption } from './output.ts';

const MOST_CASES = 1000;

interface MysteryOptions extends JsonOption, ContentOptions {
  seed: string;
  cases: number;
  difficulty: Difficulty;
  solution?: boolean;
}

function recordOf({ game, file }: Episode): object {
  const { mystery } = game.pack;
  const realm = realmIn(game);
  const idOf = (id: string): string => toId(realm.people.get(id)?.name ?? mystery.haunts.get(id)?.name ?? id);
  const { name, crime, victim, suspects, clues, truth } = file;
  return {
    name,
    crime,
    victim: idOf(victim),
    culprit: idOf(truth.culprit),
    motive: truth.motive,
    suspects: suspects.map(idOf),
    clues: clues.map((clue) => ({
      text: textOf(clue),
      source: idOf(clue.source),
      mentions: clue.mentions.map(idOf),
      lie: truth.lies.includes(clue.id),
    })),
    deduction: deductionOf(mystery, realm, file).map(({ text }) => text),
  };
}

function pageOf({ game, file }: Episode, hasSolution: boolean): string {
  const [content, realm] = [game.pack.mystery, realmIn(game)];
  const solution = hasSolution
    ? ['', 'Solution', ...solutionOf(content, realm, file).map((step) => `  ${step}`)]
    : [];
  return ['', ...casebookOf(content, realm, file), ...solution].join('\n');
}

function printSeries(
  { seed, cases, difficulty, solution = false, json, ...options }: MysteryOptions,
  command: Command,
): void {
  const { pack } = contentFor(options);
  const { manor, words } = pack.mystery;
  if (!json) console.log([`The casebook of ${manor.name}`, '', ...words.rules].join('\n'));
  const series = caseSeries(pack, seed, difficulty);
  try {
    for (let count = 0; count < cases; count++) {
      const episode = series.next().value;
      console.log(json ? JSON.stringify(recordOf(episode)) : pageOf(episode, solution));
    }
  } catch (error) {
    if (!(error instanceof NoCase)) throw error;
    command.error(`error: ${error.message}`);
  }
}

export function addMystery(program: Command): void {
  program
    .command('mystery')
    .description("make a series of the manor's cases, as a casebook to solve")
    .option('--seed <text>', 'one seed gives one series', '1')
    .option('--cases <number>', 'how many cases', wholeNumber(1, MOST_CASES), 1)
    .addOption(new Option('--difficulty <name>', 'how hard they are').choices(DIFFICULTIES).default('tricky'))
    .option('--solution', 'add the reasoning')
    .option(...PACK_FLAG)
    .option(...JSON_FLAG)
    .action(printSeries);
}
