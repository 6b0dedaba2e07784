import type { ComponentChildren, VNode } from 'preact';
import { paintFigure } from '../../art/figures/index.ts';
import { colour, toCss } from '../../art/palette.ts';
import type { Ramp } from '../../core/ramps.ts';
import type { Identity } from '../../player/model.ts';
import {
  CLOTHS,
  completeLook,
  HAIR_COLOURS,
  HAIR_STYLES,
  HATS,
  type Look,
  OUTFITS,
  PRONOUNS,
  SKINS,
} from '../../story/look.ts';
import { capitalised } from '../../story/names.ts';
import type { Story } from '../../story/story.ts';
import { usedPack } from '../design.ts';
import { useBeat } from '../widgets/beat.ts';
import { DifficultyChoice } from '../widgets/difficulty.tsx';
import { Glyph } from '../widgets/glyph.tsx';
import { Picture, Portrait } from '../widgets/picture.tsx';
import { draft, heroIn, identityIn } from './draft.ts';
import { luck } from './seed.ts';
import { Step, type StepProps } from './step.tsx';

const LONGEST_NAME = 40;
const STRIDE_MS = 150;
const STRIDES_EACH_WAY = 12;
const TURNS = ['down', 'right', 'up', 'left'] as const;

function change(changes: Partial<Identity>): void {
  draft.changes.value = { ...draft.changes.value, ...changes };
}

function chooseDifficulty(difficulty: string): void {
  draft.difficulty.value = difficulty;
}

function Walker({ look }: { look: Look }): VNode {
  const beat = useBeat(STRIDE_MS);
  const facing = TURNS[Math.floor(beat / STRIDES_EACH_WAY) % TURNS.length];
  return (
    <div class="walker">
      <Picture sprite={paintFigure(usedPack.value.figures, look, facing, 'walking', beat % 4)} />
    </div>
  );
}

interface DialProps<Value> {
  label: string;
  values: readonly Value[];
  value: Value;
  draw: (value: Value) => ComponentChildren;
  onTurn: (value: Value) => void;
}

/** Steps through a few values in either direction. */
function Dial<Value>({ label, values, value, draw, onTurn }: DialProps<Value>): VNode {
  const turn = (step: number): void =>
    onTurn(values[(values.indexOf(value) + step + values.length) % values.length]);
  return (
    <div class="dial">
      <span class="muted">{label}</span>
      <button type="button" aria-label={`Previous ${label.toLowerCase()}`} onClick={() => turn(-1)}>
        {'<'}
      </button>
      <output aria-label={label}>{draw(value)}</output>
      <button type="button" aria-label={`Next ${label.toLowerCase()}`} onClick={() => turn(1)}>
        {'>'}
      </button>
    </div>
  );
}

function swatchOf(ramp: Ramp): VNode {
  const background = toCss(colour(ramp, 3));
  return <span class="swatch" role="img" aria-label={ramp} style={{ background }} />;
}

function Wardrobe({ identity: { pronouns, look } }: { identity: Identity }): VNode {
  function dial<Part extends keyof Look>(
    label: string,
    part: Part,
    values: readonly Look[Part][],
    draw: (value: Look[Part]) => ComponentChildren,
  ): VNode {
    const onTurn = (value: Look[Part]): void => change({ look: { ...look, [part]: value } });
    return <Dial label={label} values={values} value={look[part]} draw={draw} onTurn={onTurn} />;
  }
  return (
    <div class="wardrobe">
      <Dial
        label="Pronouns"
        values={PRONOUNS}
        value={pronouns}
        draw={capitalised}
        onTurn={(next) => change({ pronouns: next })}
      />
      {dial('Colour', 'colour', CLOTHS, swatchOf)}
      {look.body === 'human' && (
        <>
          {dial('Skin', 'skin', SKINS, swatchOf)}
          {dial('Hair', 'hair', HAIR_COLOURS, swatchOf)}
          {dial('Style', 'hairStyle', HAIR_STYLES, capitalised)}
          {dial('Beard', 'beard', [false, true], (worn) => (worn ? 'Full' : 'None'))}
          {dial('Outfit', 'outfit', OUTFITS, capitalised)}
          {dial('Hat', 'hat', HATS, capitalised)}
        </>
      )}
    </div>
  );
}

export function HeroStep({ story, onBack, onNext }: StepProps & { story: Story }): VNode {
  const identity = identityIn(story);
  const { name, pronouns, look } = identity;
  const { combat } = usedPack.value;
  const shuffle = (): void => {
    const known = {
      weapon: look.weapon,
      outfit: luck.pick(OUTFITS),
      hat: luck.chance(0.5) ? luck.pick(HATS) : 'none',
    };
    change({ look: completeLook(known, pronouns, luck) });
  };
  const onward = (
    <button type="button" class="primary" onClick={onNext}>
      Grow the world
    </button>
  );
  return (
    <Step name="Hero" title="Who are you?" onBack={onBack} onward={onward}>
      <div class="hero-step">
        <div class="mirror">
          <Portrait look={look} />
          <Walker look={look} />
        </div>
        <div class="stack">
          <div class="row">
            <label for="hero-name" class="muted">
              Name
            </label>
            <input
              id="hero-name"
              class="field"
              value={name}
              placeholder={heroIn(story).name}
              maxLength={LONGEST_NAME}
              spellcheck={false}
              autocomplete="off"
              onInput={(event) => change({ name: event.currentTarget.value })}
            />
            <button type="button" onClick={shuffle}>
              <Glyph name="dice" /> Shuffle
            </button>
          </div>
          <Wardrobe identity={identity} />
          <DifficultyChoice
            rules={combat}
            chosen={draft.difficulty.value ?? combat.usualDifficulty}
            onChoose={chooseDifficulty}
          />
        </div>
      </div>
    </Step>
  );
}
