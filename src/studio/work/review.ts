import { swatch, toCss } from '../../art/palette.ts';
import { type Diagnostic, InputError } from '../../core/diagnostics.ts';
import { checkDesign, packOf, storyOf } from '../../pack/design.ts';
import type { PlayerContent } from '../../pack/player.ts';
import { groundStyle } from '../../pack/scenery.ts';
import type { Typed } from '../../story/pddl/syntax.ts';
import type { Texts } from './commission.ts';

/** The words that a story can be written with. */
export interface Vocabulary {
  verbs: Record<string, Typed[]>;
  facts: Record<string, Typed[]>;
  /** The story's own names, by kind. */
  names: Record<string, string[]>;
  environments: string[];
  icons: string[];
}

/** What the page needs of a pack, so that it never has to read one itself. */
export interface Digest {
  player: PlayerContent;
  /** A CSS colour for each environment. */
  colours: Record<string, string>;
  vocabulary: Vocabulary;
}

/** With a digest, the diagnostics are warnings. Without one, they are faults. */
export interface Review {
  diagnostics: readonly Diagnostic[];
  digest?: Digest;
}

function digestOf(texts: Texts): Digest {
  const { player, lore, land, scenery } = packOf(texts);
  const { cast = [], items = [], secrets = [], places = [] } = storyOf(texts) ?? {};
  const colours = Object.entries(land.designer.environments).map(([environment, { ground, tint }]) => [
    environment,
    toCss(swatch(tint ?? groundStyle(scenery, ground).cover)),
  ]);
  const named = Object.entries({ person: cast, item: items, secret: secrets, place: places });
  return {
    player,
    colours: Object.fromEntries(colours),
    vocabulary: {
      verbs: Object.fromEntries([...lore.domain.actions].map(([verb, { parameters }]) => [verb, parameters])),
      facts: Object.fromEntries(lore.domain.predicates),
      names: Object.fromEntries(named.map(([kind, list]) => [kind, list.map(({ name }) => name)])),
      environments: lore.environments,
      icons: [...new Set(lore.lexicon.icons.values())],
    },
  };
}

export function review(texts: Texts): Review {
  try {
    return { diagnostics: checkDesign(texts), digest: digestOf(texts) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A shipped file can be at odds with an edited one, and is opened by its path like any other.
    return {
      diagnostics: error.diagnostics.map((each) => ({ ...each, file: each.file.replace(/^assets\//, '') })),
    };
  }
}
