import { computed, effect } from '@preact/signals';
import { clamp } from '../../core/maths.ts';
import type { Soundtrack } from '../../pack/sound.ts';
import { apart, spotOf } from '../../play/actors.ts';
import type { GameEvent } from '../../play/events.ts';
import { findActor, type Game, heroOf } from '../../play/game.ts';
import type { Speech } from '../../play/state.ts';
import { focusOf } from '../../play/surroundings.ts';
import { weatherAt } from '../../play/weather.ts';
import type { Spot } from '../../world/world.ts';
import { isInStudio } from '../route.ts';
import { screen } from '../screen.ts';
import { soundOf, themeOf } from './cues.ts';
import { Jukebox, type Programme } from './jukebox.ts';
import { Mixer } from './mixer.ts';
import { Voices } from './voices.ts';
import { soundWeather } from './weather.ts';

const TITLE: Programme = { theme: 'title', seed: 'plotlands' };
const CALM = { rain: 0, wind: 0 };
const UPKEEP_MS = 250;
/** In tiles. */
const EARSHOT = 18;
const STRIDE = 1.5;
/** In semitones. No two blows sound quite alike. */
const WAVER = 1.2;

/** All that is heard. */
class Sound {
  readonly mixer = new Mixer();
  private readonly voices = new Voices(this.mixer);
  private readonly setWeather = soundWeather(this.mixer);
  private readonly jukebox: Jukebox;
  private programme = TITLE;
  private footfall: Spot | undefined;

  constructor(private readonly soundtrack: () => Soundtrack) {
    this.jukebox = new Jukebox(this.mixer);
    setInterval(() => this.keepUp(), UPKEEP_MS);
  }

  play(name: string, { volume = 1, pan = 0 } = {}): void {
    const { mixer, soundtrack } = this;
    const tones = soundtrack().sounds[name];
    const semitones = tones.some(({ wave }) => wave === 'noise') ? (Math.random() * 2 - 1) * WAVER : 0;
    mixer.play(tones, mixer.channels.effects, { volume, pan, semitones });
  }

  /** One frame of a game. `typed` is how much of the line on the screen is showing. */
  follow(game: Game, events: readonly GameEvent[], speech: Speech | null, typed: number): void {
    const focus = focusOf(game);
    const heard = new Map(events.map((event) => [soundOf(this.soundtrack(), event, game.story.hero), event]));
    for (const [name, event] of heard) {
      const source = ('actor' in event && findActor(game, event.actor)) || focus;
      const volume = 1 - apart(source, focus) / EARSHOT;
      if (name && volume > 0) this.play(name, { volume, pan: clamp((source.x - focus.x) / EARSHOT, -1, 1) });
    }
    const hero = heroOf(game);
    if (hero.pose === 'walking' && (!this.footfall || apart(this.footfall, hero) > STRIDE)) {
      this.footfall = spotOf(hero);
      this.play('step');
    }
    this.voices.follow(game, speech, typed);
  }

  private keepUp(): void {
    const shown = screen.value;
    const game = shown.name === 'play' ? shown.game : undefined;
    this.programme = game ? { theme: themeOf(game, this.programme.theme), seed: game.world.seed } : TITLE;
    this.jukebox.keepPlaying(this.soundtrack(), this.programme);
    this.setWeather(game ? weatherAt(game, focusOf(game)) : CALM);
    if (!game) this.voices.hush();
  }
}

/** There is none until the player has pressed something, as browsers require. */
export let sound: Sound | undefined;

/** A designer at work hears nothing until they try their game. */
const isQuiet = computed(() => isInStudio.value && screen.value.name === 'title');

export function listenForFirstSound(soundtrack: () => Soundtrack): void {
  // iOS leaves audio interrupted after a call, so every gesture wakes it.
  const wake = (): void => {
    if (isQuiet.value) return;
    sound ??= new Sound(soundtrack);
    sound.mixer.context.resume();
  };
  // A gamepad's presses arrive as clicks.
  for (const gesture of ['pointerup', 'keydown', 'click']) addEventListener(gesture, wake, { capture: true });
  addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('button:not(.pad)')) sound?.play('click');
  });
  const hushOrResume = (): void => {
    if (isQuiet.value || document.hidden) sound?.mixer.context.suspend();
    else sound?.mixer.context.resume();
  };
  document.addEventListener('visibilitychange', hushOrResume);
  effect(hushOrResume);
}
