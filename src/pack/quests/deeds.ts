import { rowOf, type SocietyContent } from '../../society/content.ts';
import { applyChanges, type Facts } from '../../story/facts.ts';
import type { ObjectsOf } from '../../story/pddl/ground.ts';
import type { Fail, Path } from './parts.ts';
import type { QuestDeed, QuestKind } from './schema.ts';

const ITEM_FACTS: Record<QuestKind['itemIs'], Facts> = {
  hidden: { 'lies item place': true, 'hidden item': true },
  lying: { 'lies item place': true },
  held: { 'has giver item': true },
};

/** A rehearsal has one thing of each type, named for the type. */
const standIns: ObjectsOf = (type) => (type === 'person' ? ['hero', 'giver', 'other', 'third'] : [type]);

function faultInForm({ verb, to }: QuestDeed, kinds: readonly string[], kind: QuestKind): string | undefined {
  if (kinds.includes('person', 1) !== (to !== undefined))
    return to ? `"${verb}" is not done to anyone. Remove "to".` : `Say whom "${verb}" is done "to".`;
  if (kinds.includes('item') && kind.items.length === 0) return `"${verb}" needs the quest's "items".`;
  if (['discover', 'gossip'].includes(verb) && !kind.deeds.some(({ unseen }) => unseen))
    return `"${verb}" needs a secret. Open the quest with a deed that is "unseen".`;
  return undefined;
}

/** Rehearses a kind's deeds through each outcome, so that play never does one that its verb rules out. */
export function checkDeeds(fail: Fail, path: Path, kind: QuestKind, { verbs }: SocietyContent): void {
  const rehearse = (facts: Facts, holder: Path, deeds: readonly QuestDeed[]): void => {
    for (const [index, deed] of deeds.entries()) {
      const where = [...path, ...holder, 'deeds', index];
      const { kinds, allows, changes } = rowOf(verbs, deed.verb);
      const fault = faultInForm(deed, kinds, kind);
      if (fault) fail(where, fault);
      const args = [deed.by, ...kinds.slice(1).map((type) => (type === 'person' ? String(deed.to) : type))];
      if (!allows(args, facts, standIns))
        fail(
          where,
          `The ${deed.by} cannot "${deed.verb}" at this point. Add a deed that brings about what it needs, or change "itemIs".`,
        );
      applyChanges(facts, changes(args, facts, standIns));
    }
  };
  const facts: Facts = { 'trusts giver hero': true, ...ITEM_FACTS[kind.itemIs] };
  rehearse(facts, [], kind.deeds);
  for (const [index, { deeds }] of kind.steps.entries()) rehearse(facts, ['steps', index], deeds);
  for (const [name, { deeds }] of Object.entries(kind.dilemma.outcomes))
    rehearse({ ...facts }, ['dilemma', 'outcomes', name], deeds);
}
