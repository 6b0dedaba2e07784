/** What a line can ask of its speaker, besides a personality. docs/reference/people.md says what each means. */
export const TRAITS = [
  ...['local', 'cast', 'hero', 'foe', 'beast', 'companion', 'spouse'],
  ...['calm', 'glad', 'angry', 'sad', 'afraid'],
  ...['captive', 'defeated', 'persuaded', 'grieving', 'homeless', 'besieged', 'sleepy'],
  ...['first', 'again', 'familiar', 'fond', 'wary'],
  ...['helped', 'robbed', 'betrayed', 'struck', 'spared', 'bereaved', 'wronged'],
  ...['dawn', 'day', 'dusk', 'night', 'indoors'],
  ...['early', 'midway', 'late', 'saved', 'foe-beaten', 'derailed'],
  ...['hero-hurt', 'hero-rich', 'hero-killer', 'hero-fallen', 'after-fight'],
];

/** Traits with a value, such as `trade=baker`. Any value may be asked for, as a design may lack it. */
export const TRAIT_KINDS = ['trade', 'in', 'body', 'wants', 'flaw', 'doing'];
