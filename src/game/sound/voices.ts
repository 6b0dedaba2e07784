import { liltOf, type Voice, voiceOf } from '../../art/sound/voice.ts';
import { findActor, type Game } from '../../play/game.ts';
import type { Speech } from '../../play/state.ts';
import { subjectFor } from '../../play/talk/speaker.ts';
import { settings } from '../settings/settings.ts';
import type { Mixer } from './mixer.ts';

const LETTERS_PER_BLIP = 4;
const NARRATOR = voiceOf('the teller', 'they', { body: 'human' });

function voiceFor(game: Game, { speaker }: Speech): Voice {
  const actor = speaker && findActor(game, speaker);
  return actor ? voiceOf(actor.name, subjectFor(game, actor).pronouns ?? 'it', actor.look) : NARRATOR;
}

/** Only the device's own voices are used, since the others send the text to a server. */
const deviceVoices = (): SpeechSynthesisVoice[] =>
  speechSynthesis.getVoices().filter(({ localService, lang }) => localService && lang.startsWith('en'));

/** Gives the line on the screen a voice: blips as it is typed, or the device's speech. */
export class Voices {
  private line: { speech: Speech; voice: Voice; isSpoken: boolean; blipped: number } | undefined;

  constructor(private readonly mixer: Mixer) {}

  follow(game: Game, speech: Speech | null, typed: number): void {
    if (speech !== (this.line?.speech ?? null)) this.hush();
    if (!speech) return;
    this.line ??= this.begin(speech, voiceFor(game, speech));
    const { line, mixer } = this;
    if (line.isSpoken || speech.speaker === null || typed < line.blipped + LETTERS_PER_BLIP) return;
    const semitones = liltOf(speech.text.charAt(typed - 1), speech.mood);
    if (semitones === null) return;
    line.blipped = typed;
    mixer.play(line.voice.blip, mixer.channels.voices, { semitones });
  }

  hush(): void {
    if (this.line?.isSpoken) speechSynthesis.cancel();
    this.line = undefined;
  }

  private begin(speech: Speech, voice: Voice): NonNullable<Voices['line']> {
    const { speech: manner, voices: volume } = settings.value;
    const available = manner === 'spoken' ? deviceVoices() : [];
    const chosen = available.at(Math.floor(voice.choice * available.length));
    if (chosen) {
      const { pitch, rate } = voice;
      speechSynthesis.speak(
        Object.assign(new SpeechSynthesisUtterance(speech.text), { voice: chosen, pitch, rate, volume }),
      );
    }
    return { speech, voice, isSpoken: chosen !== undefined, blipped: -LETTERS_PER_BLIP };
  }
}
