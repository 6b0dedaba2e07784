import { Body } from '../../src/play/bots/body.ts';
import { lessonObjectives, lessonOf } from '../../src/play/guidance/lessons.ts';

/** A player who does what each lesson asks. */
export function pupil() {
  const body = new Body();
  return (game) => {
    const { task } = lessonOf(game) ?? {};
    if (game.state.speech.length > 0 || task === 'talk') return { interact: true };
    if (task === 'dodge' || task === 'swap') return { [task]: true };
    return body.reflex(game) ?? (task ? body.walkTo(game, lessonObjectives(game)[0].spot) : {});
  };
}
