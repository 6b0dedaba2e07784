import { ACT_OUT } from '../../story/behaviours.ts';
import { playAct } from './acts.ts';
import type { Agent } from './interpreter.ts';
import type { Part } from './part.ts';
import { allHold } from './senses.ts';

/** Joins the interpreter to the game. */
export function agentFor(part: Part): Agent {
  const { game, scene, who, other } = part;
  const agent: Agent = {
    styles: game.state.player.styles,
    behavioursFor: (goal) => (goal === ACT_OUT && scene ? [scene.script] : (game.pack.goals[goal] ?? [])),
    holds: (conditions) => allHold(part, conditions),
    act: (act, elapsed) => playAct(part, act, elapsed),
    playing: (role) => (role === 'who' ? agent : other && agentFor({ ...part, who: other, other: who })),
  };
  return agent;
}
