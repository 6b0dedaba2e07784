import { z } from 'zod';
import type { Look, Pronouns } from '../story/look.ts';

export const PREFERENCES = ['travel', 'exploration', 'combat', 'treasure'] as const;
export const PLAY_STYLES = ['fighter', 'method-actor', 'storyteller', 'tactician', 'power-gamer'] as const;

export type Preference = (typeof PREFERENCES)[number];
export type PlayStyle = (typeof PLAY_STYLES)[number];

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
