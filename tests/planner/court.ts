import { groundTask } from '../../src/planner/task.ts';
import { literals, readBodies, wants } from './tasks.ts';

export const { domain, problem } = readBodies(
  `(:types person item place)
  (:action take :parameters (?who - person ?item - item ?place - place) :agents (?who)
    :precondition (and (not (dead ?who)) (lies ?item ?place))
    :effect (and (has ?who ?item) (not (lies ?item ?place))))
  (:action steal :parameters (?who ?other - person ?item - item ?place - place) :agents (?who)
    :precondition (and (not (dead ?who)) (not (= ?who ?other)) (has ?other ?item)
                       (forall (?guard - person) (imply (guards ?guard ?other) (beaten ?guard))))
    :effect (and (has ?who ?item) (not (has ?other ?item))))
  (:action kill :parameters (?who ?other - person ?place - place) :agents (?who)
    :precondition (and (not (dead ?who)) (not (= ?who ?other))) :effect (and (dead ?other) (beaten ?other)))
  (:action subdue :parameters (?who ?other - person ?place - place) :agents (?who)
    :precondition (and (not (dead ?who)) (not (= ?who ?other))) :effect (beaten ?other))
  (:action besiege :parameters (?who - person ?place - place) :agents (?who)
    :precondition (not (dead ?who)) :effect (and (besieged ?place) (not (defended ?place))))
  (:action defend :parameters (?who - person ?place - place) :agents (?who)
    :precondition (and (not (dead ?who)) (besieged ?place)) :effect (and (defended ?place) (not (besieged ?place))))`,
  `(:objects hero rogue ogre - person ring key - item town cave - place)
  (:init (lies ring cave) (lies key town) (guards ogre rogue)) (:goal (and))`,
);

export const court = (options = {}) => groundTask(domain, problem, { openType: 'place', ...options });

export const request = {
  budget: 2000,
  goals: [literals('has rogue ring'), literals('has hero ring', 'has hero key')],
  intentions: [
    wants('rogue', 'has rogue ring'),
    wants('hero', 'has hero ring'),
    wants('hero', 'has hero key'),
  ],
};
