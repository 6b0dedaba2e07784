import type { DirectorRules } from '../director/rules.ts';
import type { TaleBook } from '../director/tale/book.ts';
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
import type { PackFiles } from './files.ts';
import { type GrowthRules, loadGrowth } from './growth.ts';
import { type Guidance, loadGuidance } from './guidance.ts';
import { loadLand } from './land.ts';
import { loadLore } from './lore.ts';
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

export function loadPack(files: PackFiles): Pack {
  const figures = loadFigures(files);
  const bestiary = loadBestiary(files, figures);
  const { creatures } = bestiary;
  const land = loadLand(files, { creatures, figures });
  const lore = loadLore(files, land.designer, {
    bodies: [...figures.bodies.keys()],
    icons: [...figures.icons.keys()],
  });
  const { domain } = lore;
  const topics = loadTopics(files, domain);
  const goals = loadBehaviours(files, { domain, creatures, topics });
  const staging = loadStaging(files, { domain, creatures, topics, goals });
  const tales = loadTales(files, lore);
  const society = loadSociety(files, lore, staging, tales.firstNames);
  const growth = loadGrowth(files, figures);
  const known = {
    creature: Object.keys(creatures),
    good: Object.keys(growth.goods),
    desire: [...society.desires.keys()],
    icon: [...figures.icons.keys()],
  };
  return {
    lore,
    staging,
    guidance: loadGuidance(files, creatures),
    goals,
    topics,
    talk: loadTalk(files, society),
    director: loadDirectorRules(files, lore.domain, [...figures.bodies.keys()]),
    tales,
    society,
    quests: loadQuests(files, { society, creatures, figures }),
    land,
    weather: loadWeather(files, land),
    routines: loadRoutines(files, land),
    evolution: loadEvolution(files),
    ...bestiary,
    combat: loadCombat(files),
    growth,
    ways: loadWays(files, known),
    encounters: loadEncounters(files, known),
    player: loadPlayerContent(files),
    scenery: loadScenery(files, land),
    figures,
    soundtrack: loadSoundtrack(files),
  };
}

let shipped: Pack | undefined;

export function shippedPack(): Pack {
  shipped ??= loadPack(shippedFiles);
  return shipped;
}
