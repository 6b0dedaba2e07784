import type { SourceFile } from '../core/yaml.ts';
import type { DirectorRules } from '../director/rules.ts';
import type { TaleBook } from '../director/tale/book.ts';
import type { MysteryContent } from '../mystery/content.ts';
import type { SocietyContent } from '../society/content.ts';
import type { Goals } from '../story/behaviours.ts';
import type { Lore } from '../story/lore.ts';
import type { Topics } from '../story/replies.ts';
import type { Staging } from '../story/staging.ts';
import type { EvolutionSettings } from '../world/evolution/settings.ts';
import type { Land } from '../world/land.ts';
import { loadBehaviours, loadTopics } from './behaviours.ts';
import { type CombatRules, loadCombat } from './combat.ts';
import { type Bestiary, loadBestiary } from './creatures.ts';
import { loadDirectorRules } from './director.ts';
import { loadEvolution } from './evolution.ts';
import { type Figures, loadFigures } from './figures.ts';
import { type PackFiles, withAdditions } from './files.ts';
import { type GrowthRules, loadGrowth } from './growth.ts';
import { type Guidance, loadGuidance } from './guidance.ts';
import { loadLand } from './land.ts';
import { loadLore } from './lore.ts';
import { loadMystery } from './mystery.ts';
import { Parts } from './parts.ts';
import { loadPlayerContent, type PlayerContent } from './player.ts';
import type { Quests } from './quests/schema.ts';
import { loadQuests } from './quests.ts';
import { loadRoutines, type Routines } from './routines.ts';
import { loadScenery, type Scenery } from './scenery.ts';
import { shippedFiles } from './shipped.ts';
import { loadSociety } from './society.ts';
import { loadSoundtrack, type Soundtrack } from './sound.ts';
import { loadStaging } from './staging.ts';
import { loadTales } from './tales.ts';
import { loadTalk, type Talk } from './talk.ts';
import { type EncounterRules, loadEncounters, loadWays, type WayRules } from './ways.ts';
import { type Climates, loadWeather } from './weather.ts';

/** All the content of a game, read and checked. */
export interface Pack extends Bestiary {
  /** The files that stand in for shipped ones, or add to them. With these, a save or a worker can make the pack again. */
  edits: PackFiles;
  lore: Lore;
  staging: Staging;
  guidance: Guidance;
  goals: Goals;
  topics: Topics;
  talk: Talk;
  director: DirectorRules;
  tales: TaleBook;
  society: SocietyContent;
  quests: Quests;
  mystery: MysteryContent;
  land: Land;
  weather: Climates;
  routines: Routines;
  evolution: EvolutionSettings;
  combat: CombatRules;
  growth: GrowthRules;
  ways: WayRules;
  encounters: EncounterRules;
  player: PlayerContent;
  scenery: Scenery;
  figures: Figures;
  soundtrack: Soundtrack;
}

type Loaders = { [Part in Exclude<keyof Pack, 'edits'>]: () => Pack[Part] };

/** A pack that reads and checks each part when it is first asked for. */
function openPack(edits: PackFiles): Pack {
  const pack = { edits } as Pack;
  const parts = new Parts(withAdditions({ ...shippedFiles, ...edits }));
  const { files } = parts;
  const bestiary = parts.lazily('bestiary', () => loadBestiary(files, pack.figures));
  const bodies = (): string[] => [...pack.figures.bodies.keys()];
  const names = (): Record<'creature' | 'good' | 'desire' | 'icon', string[]> => ({
    creature: Object.keys(pack.creatures),
    good: Object.keys(pack.growth.goods),
    desire: [...pack.society.desires.keys()],
    icon: [...pack.figures.icons.keys()],
  });
  const loaders: Loaders = {
    figures: () => loadFigures(files),
    creatures: () => bestiary().creatures,
    attacks: () => bestiary().attacks,
    casting: () => bestiary().casting,
    land: () => loadLand(files, { creatures: pack.creatures, figures: pack.figures }),
    lore: () =>
      loadLore(files, pack.land.designer, { bodies: bodies(), icons: [...pack.figures.icons.keys()] }),
    topics: () => loadTopics(files, pack.lore.domain),
    goals: () =>
      loadBehaviours(files, { domain: pack.lore.domain, creatures: pack.creatures, topics: pack.topics }),
    staging() {
      const { lore, creatures, topics, goals } = pack;
      return loadStaging(files, { domain: lore.domain, creatures, topics, goals });
    },
    tales: () => loadTales(files, pack.lore),
    society: () => loadSociety(files, pack.lore, pack.staging, pack.tales.firstNames),
    guidance: () => loadGuidance(files, pack.creatures),
    talk: () => loadTalk(files, pack.society),
    director: () => loadDirectorRules(files, pack.lore.domain, bodies()),
    quests: () =>
      loadQuests(files, { society: pack.society, creatures: pack.creatures, figures: pack.figures }),
    mystery: () => loadMystery(files, pack.society, pack.land),
    weather: () => loadWeather(files, pack.land),
    routines: () => loadRoutines(files, pack.land),
    evolution: () => loadEvolution(files),
    combat: () => loadCombat(files),
    growth: () => loadGrowth(files, pack.figures),
    ways: () => loadWays(files, names()),
    encounters: () => loadEncounters(files, names()),
    player: () => loadPlayerContent(files),
    scenery: () => loadScenery(files, pack.land),
    soundtrack: () => loadSoundtrack(files),
  };
  for (const [part, load] of Object.entries<() => unknown>(loaders))
    Object.defineProperty(pack, part, { enumerable: true, get: parts.lazily(part, load) });
  return pack;
}

const shipped = openPack({});

/** The tests check it whole, so a command, worker or page pays only for the parts that it uses. */
export const shippedPack = (): Pack => shipped;

let latest = shipped;

/** The shipped content with some files changed or added. */
export function packWith(edits: PackFiles): Pack {
  if (Object.keys(edits).length === 0) return shipped;
  // A file that is as it was keeps its identity, and so the parts that were made from it.
  const kept = Object.entries(edits).map(([path, file]): [string, SourceFile] => {
    const known = latest.edits[path];
    return [path, known?.name === file.name && known.text === file.text ? known : file];
  });
  const isSame =
    kept.length === Object.keys(latest.edits).length &&
    kept.every(([path, file]) => latest.edits[path] === file);
  if (!isSame) latest = openPack(Object.fromEntries(kept));
  return latest;
}

/** Reads every part of an edited pack at once, so that a designer hears of a fault before any work begins. */
export function loadPack(edits: PackFiles): Pack {
  const pack = packWith(edits);
  if (pack !== shipped) Object.values(pack);
  return pack;
}
