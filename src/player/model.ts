import { z } from 'zod';
import type { Look, Pronouns } from '../story/look.ts';
import { PLAY_STYLES, type PlayStyle } from '../story/styles.ts';

export const PREFERENCES = ['travel', 'exploration', 'combat', 'treasure'] as const;

export type Preference = (typeof PREFERENCES)[number];
export type Trait = Preference | PlayStyle;

/** Every value runs from 0 to 1. */
export interface PlayerModel {
  preferences: Record<Preference, number>;
  styles: Record<PlayStyle, number>;
}

/** Who the player is in the story. It replaces the name, pronouns and look of the story's hero. */
export interface Identity {
  name: string;
  pronouns: Pronouns;
  look: Look;
}

export const shareSchema = z.number().min(0).max(1);

/** What a value is when nothing is known about it. */
export const MIDDLE = 0.5;

export const traitOf = ({ preferences, styles }: PlayerModel, trait: Trait): number =>
  ({ ...preferences, ...styles })[trait];

/** A whole model from a rule for any one of its values. */
export function modelFrom(shareOf: (trait: Trait) => number): PlayerModel {
  const sharesOf = <Name extends Trait>(names: readonly Name[]): Record<Name, number> =>
    Object.fromEntries(names.map((name) => [name, shareOf(name)])) as Record<Name, number>;
  return { preferences: sharesOf(PREFERENCES), styles: sharesOf(PLAY_STYLES) };
}

export const TRAITS: readonly Trait[] = [...PREFERENCES, ...PLAY_STYLES];
