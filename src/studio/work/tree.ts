import { type Branch, contingencies } from '../../director/contingencies.ts';
import { Director } from '../../director/director.ts';
import { type Commission, undertake } from './commission.ts';
import { narratorOf } from './narrator.ts';

const MOST_BRANCHES = 20_000;

/** A branch of the contingency tree, in words. */
export interface Bough {
  trick: string;
  before: string;
  tier: Branch['tier'];
  added: string[];
  dropped: string[];
  /** How many branches, from this one down, no tier can save. */
  unsaved: number;
  boughs: Bough[];
}

export interface Tree
  extends Pick<ReturnType<typeof contingencies>, 'branches' | 'unmanaged' | 'byTier' | 'depth'> {
  boughs: Bough[];
}

export function growTree(commission: Commission, depth: number): Tree {
  const { pack, story } = undertake(commission);
  const tell = narratorOf(pack, story);
  const survey = { depth, styles: commission.player.styles, budget: MOST_BRANCHES };
  const { tree, ...counts } = contingencies(new Director(pack, story), survey);
  const boughOf = ({ deed, before, tier, added, dropped, branches }: Branch): Bough => {
    const boughs = branches.map(boughOf);
    return {
      trick: deed ? tell(deed) : 'The player refuses.',
      before: tell(before),
      tier,
      added: added.map(tell),
      dropped: dropped.map(tell),
      unsaved: boughs.reduce((total, { unsaved }) => total + unsaved, Number(tier === null)),
      boughs,
    };
  };
  return { ...counts, boughs: tree.map(boughOf) };
}
