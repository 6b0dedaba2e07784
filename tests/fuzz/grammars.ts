// Inputs made from nothing, which are well formed as a rule and mean anything at all.
import fc from 'fast-check';
import { shippedPack } from '../../src/pack/pack.ts';

const of = fc.constantFrom;
const some = (items, most, between = ' ') =>
  fc.array(items, { maxLength: most }).map((all) => all.join(between));

/** A template whose holes are filled from arbitraries. */
const form = (parts, ...holes) => fc.tuple(...holes).map((words) => String.raw({ raw: parts }, ...words));

const NAMES = {
  person: of('Wren', 'Wren', 'constructor', 'the wolf', '李', '__proto__', '7'),
  item: of('key', 'toString', '"a, b"'),
  secret: of('true name', 'valueOf'),
  place: of('cave', 'village', 'prototype', 'Ærø 2'),
};

export function stories() {
  const { actions, predicates } = shippedPack().lore.domain;
  const { person, item, place } = NAMES;
  const call = (name, parameters) =>
    fc.tuple(...parameters.map(({ type }) => NAMES[type] ?? person)).map((names) => `${name}(${names})`);
  const event = fc.oneof(
    ...[...actions.values()].map(({ name, parameters }) => call(name, parameters)),
    form`${of('dance', 'constructor')}(${person}, ${item}, ${place})`,
  );
  const fact = fc.oneof(...[...predicates].map(([name, parameters]) => call(name, parameters)));
  const setting = fc.oneof(
    form`${of('given', 'goal', 'outcome', 'Wren wants')}: ${of('', 'not ')}${fact}`,
    form`${of('hero', 'villain', 'title', 'past', 'interventions')}: ${person}`,
    form`${of('understudy', 'past')} of ${person}: ${person}`,
    form`look of ${person}: ${of('red robe', 'no hat', 'dragon', 'constructor')}`,
    form`${person} says: ${of('Hello.', '{hero}', '{constructor}', '{', '$&')}`,
    form`any order:\n${some(event, 3, '\n')}\nend`,
  );
  return form`${event}\n${some(fc.oneof(event, event, setting), 5, '\n')}\n`;
}

const type = of('person', 'place', 'item', 'object', '(either person item)');
const constant = of('ann', 'bo', 'inn', 'constructor', '__proto__');

function formulasOver(term) {
  const atom = fc.oneof(
    form`(at ${term} ${term})`,
    form`(has ${term} ${term})`,
    form`(${of('alive', 'constructor')} ${term})`,
  );
  const literal = fc.oneof(atom, atom, form`(not ${atom})`);
  const wish = form`(intends ${term} ${literal})`;
  const shallow = { maxDepth: 3, depthSize: 'small' };
  const nested = fc.letrec((tie) => ({
    condition: fc.oneof(
      shallow,
      literal,
      form`(= ${term} ${term})`,
      form`(${of('and', 'or')} ${some(tie('condition'), 3)})`,
      form`(not ${tie('condition')})`,
      form`(imply ${tie('condition')} ${tie('condition')})`,
      form`(${of('forall', 'exists')} (?b - ${type}) ${tie('condition')})`,
    ),
    effect: fc.oneof(
      shallow,
      literal,
      wish,
      form`(delegated ${term} ${literal} ${term})`,
      form`(and ${some(tie('effect'), 3)})`,
      form`(when ${tie('condition')} ${tie('effect')})`,
      form`(forall (?b - ${type}) ${tie('effect')})`,
    ),
  }));
  return { atom, wish, ...nested };
}

export function tasks() {
  const { condition, effect } = formulasOver(fc.oneof(of('?a', '?b'), of('?a', '?b'), constant));
  const variables = form`(?a - ${type} ?b - ${type})`;
  const action = (name) =>
    form`(:action ${of(name)} :parameters ${variables} :precondition ${condition}\n :effect ${effect} ${of('', ':agents (?a)')})`;
  const axiom = form`(:axiom :vars ${variables} :context ${condition} :implies ${effect})`;
  const ground = formulasOver(constant);
  return fc.record({
    domain: form`(define (domain d) (:types person place item)
      (:predicates (at ?a ?b) (has ?a ?b) (alive ?a) (constructor ?a))
      ${action('go')}\n${action('constructor')}\n${action('kill')}\n${some(axiom, 2)})`,
    problem: form`(define (problem p) (:domain d) (:objects ann bo - person inn - place constructor __proto__ - ${type})
      (:init ${some(fc.oneof(ground.atom, ground.wish), 8)})\n(:goal ${ground.condition}))`,
  });
}

/** YAML's own machinery: anchors, aliases, merges, tags and keys that are not words. */
export function yamlDocuments(keys) {
  const key = of(...keys, '<<', '__proto__', '*a ', '[]', '~', '1');
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 4, depthSize: 'small' },
      of(
        '1',
        '0.5',
        'x',
        '*a',
        '*b',
        '~',
        '.nan',
        '1e999',
        '0x1f',
        '!!binary eA==',
        '!!timestamp 2001-01-01',
      ),
      form`${tie('mark')}[${some(tie('node'), 3, ', ')}]`,
      form`${tie('mark')}{${some(form`${key}: ${tie('node')}`, 3, ', ')}}`,
    ),
    mark: of('', '', '&a ', '&b ', '!!set ', '!!omap ', '!!pairs ', '!what '),
  }));
  return form`${of('', '%YAML 1.1\n---\n')}format: 1\n${some(form`${key}: ${node}`, 3, '\n')}\n`;
}
