import { afterEach, expect, it } from 'vitest';
import { actionOf, bindings, canBind, keyName, rebind } from '../../src/game/input/keys.ts';
import { changeSettings } from '../../src/game/settings/settings.ts';

afterEach(() => changeSettings({ keys: {} }));

it('gives an action a new key, and frees its old one', () => {
  rebind('dodge', 'KeyV');
  expect(['KeyV', 'ShiftLeft'].map(actionOf)).toEqual(['dodge', undefined]);
});

it('swaps keys with an action that had the new one, and takes a spare key outright', () => {
  rebind('map', 'KeyE');
  rebind('hint', 'KeyJ');
  expect(['KeyE', 'KeyM', 'KeyJ'].map(actionOf)).toEqual(['map', 'interact', 'hint']);
  const all = Object.values(bindings.value).flat();
  expect(new Set(all).size).toBe(all.length);
});

it('keeps the keys that work the menus', () => {
  expect(['Escape', 'Tab', 'ControlLeft', '', 'Semicolon'].map(canBind)).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
  expect(['KeyW', 'Digit1', 'ArrowUp', 'ShiftRight'].map(keyName)).toEqual(['W', '1', 'Up', 'Shift']);
});
