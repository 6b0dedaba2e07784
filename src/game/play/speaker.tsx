import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { paintPortrait } from '../../art/figures/index.ts';
import type { Sprite } from '../../art/sprite.ts';
import type { Look } from '../../story/look.ts';
import type { Mood } from '../../story/staging.ts';
import { usedPack } from '../design.ts';
import { useBeat } from '../widgets/beat.ts';
import { Picture } from '../widgets/picture.tsx';
import type { Reader } from './reader.ts';

const BEAT_MS = 130;
const BEATS_A_BLINK = 26;

/** A portrait that talks while its line is typed, and blinks. It keeps still for a player who prefers that. */
export function Speaker({ look, mood, reader }: { look: Look; mood: Mood; reader: Reader }): VNode {
  const beat = useBeat(BEAT_MS);
  const mouthOpen = beat % 2 === 1 && reader.typed.value < (reader.speech.value?.text.length ?? 0);
  const eyesShut = beat % BEATS_A_BLINK === BEATS_A_BLINK - 2;
  const painted = useMemo(() => new Map<string, Sprite>(), [look]);
  const key = `${mood} ${mouthOpen} ${eyesShut}`;
  const sprite =
    painted.get(key) ?? paintPortrait(usedPack.value.figures, look, mood, { mouthOpen, eyesShut });
  painted.set(key, sprite);
  return <Picture sprite={sprite} class="portrait" />;
}
