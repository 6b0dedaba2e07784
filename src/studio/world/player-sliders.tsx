import type { VNode } from 'preact';
import { labelOf } from '../../game/widgets/words.ts';
import { modelFrom, PREFERENCES, type Preference, type Trait, traitOf } from '../../player/model.ts';
import { PLAY_STYLES } from '../../story/styles.ts';
import { draft, revise } from '../draft.ts';
import { sound } from '../review.ts';
import { Menu, Slider } from '../widgets/fields.tsx';

const ENDS: Record<Preference, [string, string]> = {
  travel: ['short walks', 'long journeys'],
  exploration: ['one road', 'many side paths'],
  combat: ['peaceful', 'dangerous'],
  treasure: ['bare', 'rich'],
};

function TraitSlider({ trait, ends }: { trait: Trait; ends?: [string, string] }): VNode {
  const { player } = draft.value;
  const set = (share: number): void =>
    revise({ player: modelFrom((each) => (each === trait ? share : traitOf(player, each))) }, trait);
  return <Slider label={labelOf(trait)} value={traitOf(player, trait)} ends={ends} onChange={set} />;
}

export function PlayerSliders(): VNode {
  const presets = sound.value?.digest.player.presets ?? [];
  return (
    <div class="stack">
      <p class="note">
        The player whom this preview is grown for. Real players get theirs from the questionnaire.
      </p>
      {PREFERENCES.map((preference) => (
        <TraitSlider key={preference} trait={preference} ends={ENDS[preference]} />
      ))}
      <Menu
        label="Set from a preset…"
        choices={presets.map(({ title }, index) => [String(index), title] as const)}
        onChoose={(index) => revise({ player: presets[Number(index)].model })}
      />
      <h3>Play styles</h3>
      <p class="note">They choose a new tale, the set pieces and the repairs, and leave the graph alone.</p>
      {PLAY_STYLES.map((style) => (
        <TraitSlider key={style} trait={style} />
      ))}
    </div>
  );
}
