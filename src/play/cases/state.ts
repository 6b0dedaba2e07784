import { type Case, type Dossier, emptyDossier, type Outcome } from '../../mystery/case.ts';
import type { Difficulty } from '../../mystery/content.ts';
import { type Accusation, shelve } from '../../mystery/verdict.ts';
import type { Past } from '../../story/story.ts';

export const LONGEST_NOTES = 4000;

/** The case in hand. */
export interface Inquiry {
  file: Case;
  /** The clues that have been found, in that order. */
  found: number[];
  /** Who has been spoken to. */
  met: string[];
  /** The suspects whom the player has crossed off. */
  struck: string[];
  notes: string;
  hints: { topic: string; text: string }[];
}

/** All of the hero's work as a detective. */
export interface Casework {
  /** Set in the Mysteries mode, where there is nothing but cases. */
  series: Difficulty | null;
  dossier: Dossier;
  /** The victim who is waiting to tell of a case. */
  offer: string | null;
  inquiry: Inquiry | null;
  /** No case is offered before this tick. */
  quietUntil: number;
  /** How many have been offered in this chapter. */
  offered: number;
  /** The cases taken, less those refused. */
  appetite: number;
}

export const noCasework = (): Casework => ({
  series: null,
  dossier: emptyDossier(),
  offer: null,
  inquiry: null,
  quietUntil: 0,
  offered: 0,
  appetite: 0,
});

/** What the next chapter starts with. A case in hand is given up, and people whom the story has cast go by their new ids. */
export function caseworkHandedOn(
  { dossier: kept, inquiry, appetite }: Casework,
  parts: Past['parts'],
): Casework {
  const closing = structuredClone(kept);
  if (inquiry) shelve(closing, inquiry.file, 'abandoned', null);
  const renamed = (_: string, value: unknown): unknown => parts.find(({ was }) => was === value)?.id ?? value;
  return { ...noCasework(), dossier: JSON.parse(JSON.stringify(closing), renamed), appetite };
}

/** Each case takes the next of some lines, so that two in a row never open alike. */
export const lineOfThisCase = ({ dossier }: Casework, lines: readonly string[]): string =>
  lines[dossier.closed.length % lines.length];

export const peopleInCase = (inquiry: Inquiry | null): string[] =>
  inquiry ? [inquiry.file.victim, ...inquiry.file.suspects] : [];

export const isUnderInquiry = ({ inquiry }: Casework, id: string): boolean =>
  inquiry !== null && peopleInCase(inquiry).includes(id);

/** What is done at the case board. It takes no time. */
export type CaseCommand =
  | { does: 'confront'; person: string; evidence: number }
  | ({ does: 'accuse' } & Accusation)
  | { does: 'strike'; person: string }
  | { does: 'note'; text: string }
  | { does: 'hint' };

/** What a reply in an interview does. */
export interface CaseEffect {
  witness: string;
  does: 'accept' | 'decline' | 'evening' | 'others' | 'challenge';
}

export type CaseEvent =
  | { type: 'case'; news: 'opened' | 'clue' | Outcome }
  /** The hero has called someone a liar, and must now pick the evidence. */
  | { type: 'challenged'; actor: string };
