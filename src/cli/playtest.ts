import { type Command, InvalidArgumentError, Option } from 'commander';
import { suggest } from '../core/diagnostics.ts';
import { counted } from '../core/text.ts';
import { taleFor } from '../director/tale/write.ts';
import { BOTS, type BotName, type PlaytestRecord, playtest } from '../play/playtest.ts';
import { startGame } from '../play/start.ts';
import { TICKS_PER_SECOND } from '../play/state.ts';
import { growWorld } from '../world/grow.ts';
import { contentFor } from './content.ts';
import { addModelOptions, type ModelOptions, playerFor } from './models.ts';
import { wholeNumber } from './numbers.ts';
import { Exit, JSON_FLAG, type JsonOption, report } from './output.ts';
import { addTaskOptions, givenStory, type TaskOptions } from './stories.ts';

interface PlaytestOptions extends ModelOptions, TaskOptions, JsonOption {
  seeds: string[];
  bot: BotName;
  chapters: number;
  difficulty?: string;
}

const MOST_SEEDS = 100_000;
const MOST_CHAPTERS = 10;

/** `3..7`, or any other text as a single seed. */
function parseSeeds(text: string): string[] {
  if (!text.includes('..')) return [text];
  const range = /^\s*(\d{1,15})\s*\.\.\s*(\d{1,15})\s*$/.exec(text);
  const count = range ? Number(range[2]) - Number(range[1]) + 1 : 0;
  if (!range || count < 1)
    throw new InvalidArgumentError('Write a range as two whole numbers, the smaller first: 1..20.');
  if (count > MOST_SEEDS) throw new InvalidArgumentError(`That is over the limit of ${MOST_SEEDS} seeds.`);
  return Array.from({ length: count }, (_, index) => String(Number(range[1]) + index));
}

const ENDINGS = { planned: '', alternative: '; a later outcome', fallback: '; no outcome left' };

function turnsIn({ repairs, ending }: Pick<PlaytestRecord, 'repairs' | 'ending'>): string {
  const tiers = repairs.map(({ tier }) => `tier ${tier}`).join(', ');
  return `${tiers && `; repaired by ${tiers}`}${ending ? ENDINGS[ending] : ''}`;
}

function describe({
  seed,
  outcome,
  chapters,
  events,
  eventsDone,
  ticks,
  fights,
  defeats,
  repairs,
  ending,
  fault,
}: PlaytestRecord): string {
  const minutes = (ticks / TICKS_PER_SECOND / 60).toFixed(1);
  const over = chapters > 1 ? ` over ${chapters} chapters` : '';
  const story = `${counted(eventsDone, 'event')} (${events} planned)${over} in ${minutes} minutes`;
  const combat = `${counted(fights, 'fight')}, ${counted(defeats, 'defeat')}`;
  return `Seed ${seed}: ${outcome} after ${story}; ${combat}${turnsIn({ repairs, ending })}${fault ? `; ${fault}` : ''}`;
}

function playGames(path: string | undefined, options: PlaytestOptions, command: Command): void {
  const content = contentFor(options);
  const { pack } = content;
  const { difficulty = pack.combat.usualDifficulty } = options;
  const known = Object.keys(pack.combat.difficulties);
  if (!known.includes(difficulty))
    command.error(`error: there is no difficulty "${difficulty}". ${suggest(difficulty, known)}`);
  const { story: written, locks } = givenStory(path, options, content);
  const player = playerFor(options, content);
  let ended = 0;
  for (const seed of options.seeds) {
    const story = written ?? taleFor(pack, { seed, player });
    const world = growWorld(story, pack, { seed, player, locks });
    const record = playtest(
      startGame({ pack, story, world, player, difficulty }),
      options.bot,
      options.chapters,
    );
    if (record.outcome === 'ended') ended++;
    report(options, record, () => describe(record));
  }
  if (!options.json) console.log(`${ended} of ${counted(options.seeds.length, 'game')} reached an ending.`);
  process.exitCode = ended === options.seeds.length ? Exit.success : Exit.no;
}

export function addPlaytest(program: Command): void {
  const command = program
    .command('playtest')
    .description('let a bot play whole games')
    .argument('[story]', "a story file (default: the pack's, or a tale written from each seed)")
    .addOption(
      new Option('--seeds <A..B>', 'a range of seeds, or one seed')
        .argParser(parseSeeds)
        .default(parseSeeds('1..5'), '1..5'),
    )
    .addOption(new Option('--bot <name>', 'who plays').choices(Object.keys(BOTS)).default('runner'))
    .option('--difficulty <name>', 'story, normal or hard (default: normal)')
    .option('--chapters <N>', 'how many chapters each game has', wholeNumber(1, MOST_CHAPTERS), 1);
  addModelOptions(addTaskOptions(command))
    .option(...JSON_FLAG)
    .action(playGames);
}
