# Sound effects, made of tones. See docs/reference/art.md.
format: 1

sounds:
  step: [{ wave: noise, pitch: 500, seconds: 0.05, volume: 0.07 }]
  click: [{ wave: triangle, pitch: 660, to: 880, seconds: 0.05, volume: 0.25 }]
  swish: [{ wave: noise, pitch: 900, to: 4200, attack: 0.04, seconds: 0.14, volume: 0.35 }]
  heavy-swish: [{ wave: noise, pitch: 400, to: 2600, attack: 0.08, seconds: 0.26, volume: 0.5 }]
  twang:
    - { wave: string, pitch: 196, seconds: 0.25, volume: 0.5 }
    - { wave: noise, pitch: 5000, to: 1500, seconds: 0.12, volume: 0.2 }
  spell:
    - { wave: sine, pitch: 330, to: 1320, attack: 0.2, seconds: 0.4, vibrato: 0.04, volume: 0.25 }
    - { wave: triangle, pitch: 495, to: 1980, attack: 0.25, seconds: 0.4, volume: 0.1 }
  spit: [{ wave: square, pitch: 620, to: 240, seconds: 0.12, volume: 0.14 }]
  blast:
    - { wave: noise, pitch: 1800, to: 120, seconds: 0.45, volume: 0.6 }
    - { wave: sine, pitch: 110, to: 40, seconds: 0.3, volume: 0.4 }
  thwack:
    - { wave: noise, pitch: 3000, to: 500, seconds: 0.09, volume: 0.5 }
    - { wave: sine, pitch: 210, to: 70, seconds: 0.12, volume: 0.5 }
  crunch:
    - { wave: noise, pitch: 2400, to: 200, seconds: 0.2, volume: 0.6 }
    - { wave: sine, pitch: 150, to: 42, seconds: 0.24, volume: 0.55 }
  ouch:
    - { wave: saw, pitch: 260, to: 90, seconds: 0.2, volume: 0.3 }
    - { wave: noise, pitch: 1200, to: 300, seconds: 0.14, volume: 0.5 }
  clang:
    - { wave: sine, pitch: 1245, seconds: 0.3, volume: 0.25 }
    - { wave: sine, pitch: 1870, seconds: 0.18, volume: 0.18 }
    - { wave: noise, pitch: 6000, seconds: 0.04, volume: 0.3 }
  warning: [{ wave: triangle, pitch: 220, to: 440, attack: 0.14, seconds: 0.2, volume: 0.22 }]
  roll: [{ wave: noise, pitch: 1400, to: 350, attack: 0.05, seconds: 0.24, volume: 0.4 }]
  near-miss:
    - { wave: noise, pitch: 1400, to: 350, attack: 0.05, seconds: 0.24, volume: 0.4 }
    - { wave: sine, pitch: 1568, to: 2093, seconds: 0.3, volume: 0.2 }
  fall: [{ wave: square, pitch: 330, to: 55, seconds: 0.35, volume: 0.16 }]
  swoon: [{ wave: triangle, pitch: 392, to: 98, seconds: 1.3, vibrato: 0.03, volume: 0.4 }]
  daze: [{ wave: sine, pitch: 1100, to: 800, seconds: 0.6, vibrato: 0.09, volume: 0.16 }]
  puff: [{ wave: noise, pitch: 700, to: 2400, attack: 0.02, seconds: 0.2, volume: 0.3 }]
  roar:
    - { wave: saw, pitch: 70, to: 110, attack: 0.15, seconds: 1, vibrato: 0.08, volume: 0.35 }
    - { wave: noise, pitch: 300, to: 900, attack: 0.2, seconds: 1, volume: 0.6 }
  unsheathe: [{ wave: noise, pitch: 4000, to: 8000, attack: 0.03, seconds: 0.12, volume: 0.18 }]
  coins:
    - { wave: square, pitch: 1319, seconds: 0.07, volume: 0.1 }
    - { wave: square, pitch: 1976, at: 0.06, seconds: 0.28, volume: 0.1 }
  pick-up:
    - { wave: triangle, pitch: 587, seconds: 0.1, volume: 0.3 }
    - { wave: triangle, pitch: 880, at: 0.08, seconds: 0.25, volume: 0.3 }
  gulp:
    - { wave: sine, pitch: 200, to: 420, seconds: 0.09, volume: 0.4 }
    - { wave: sine, pitch: 240, to: 520, at: 0.13, seconds: 0.09, volume: 0.4 }
    - { wave: sine, pitch: 1047, at: 0.28, seconds: 0.35, volume: 0.15 }
  alarm: [{ wave: square, pitch: 740, to: 1109, seconds: 0.11, volume: 0.09 }]
  chime:
    - { wave: sine, pitch: 1175, seconds: 0.5, volume: 0.14 }
    - { wave: sine, pitch: 1760, at: 0.09, seconds: 0.6, volume: 0.12 }
  discovery:
    - { wave: string, pitch: 392, seconds: 0.8, volume: 0.35 }
    - { wave: string, pitch: 587, at: 0.14, seconds: 0.8, volume: 0.35 }
    - { wave: string, pitch: 880, at: 0.28, seconds: 1.1, volume: 0.35 }
  fanfare:
    - { wave: square, pitch: 523, seconds: 0.14, volume: 0.12 }
    - { wave: square, pitch: 659, at: 0.11, seconds: 0.14, volume: 0.12 }
    - { wave: square, pitch: 784, at: 0.22, seconds: 0.14, volume: 0.12 }
    - { wave: square, pitch: 1047, at: 0.33, seconds: 0.8, vibrato: 0.008, volume: 0.12 }
    - { wave: triangle, pitch: 262, at: 0.33, seconds: 0.8, volume: 0.3 }
  pages:
    - { wave: noise, pitch: 3000, to: 6000, attack: 0.08, seconds: 0.18, volume: 0.2 }
    - { wave: noise, pitch: 3400, to: 6500, at: 0.3, attack: 0.08, seconds: 0.18, volume: 0.2 }
    - { wave: sine, pitch: 311, at: 0.1, attack: 0.3, seconds: 1.4, vibrato: 0.01, volume: 0.2 }
    - { wave: sine, pitch: 440, at: 0.1, attack: 0.3, seconds: 1.4, vibrato: 0.01, volume: 0.15 }
  clunk:
    - { wave: sine, pitch: 170, to: 90, seconds: 0.12, volume: 0.5 }
    - { wave: noise, pitch: 1500, seconds: 0.03, volume: 0.3 }
  scrape: [{ wave: noise, pitch: 260, to: 380, attack: 0.06, seconds: 0.3, volume: 0.8 }]
  buzz: [{ wave: saw, pitch: 147, to: 110, seconds: 0.3, volume: 0.16 }]

# The first cue whose fields all match an event is played. "hero" stands for the hero's id.
cues:
  - { when: { type: swung, arm: bow }, play: twang }
  - { when: { type: swung, heavy: true }, play: heavy-swish }
  - { when: { type: swung }, play: swish }
  - { when: { type: wound-up, kind: spell }, play: spell }
  - { when: { type: wound-up }, play: warning }
  - { when: { type: shot, actor: hero }, play: swish }
  - { when: { type: shot }, play: spit }
  - { when: { type: burst }, play: blast }
  - { when: { type: hit, actor: hero }, play: ouch }
  - { when: { type: hit, heavy: true }, play: crunch }
  - { when: { type: hit }, play: thwack }
  - { when: { type: blocked }, play: clang }
  - { when: { type: dodged, wellTimed: true }, play: near-miss }
  - { when: { type: dodged }, play: roll }
  - { when: { type: fell, actor: hero }, play: swoon }
  - { when: { type: fell }, play: fall }
  - { when: { type: yielded }, play: fall }
  - { when: { type: dazed }, play: daze }
  - { when: { type: trick }, play: puff }
  - { when: { type: snare, news: set }, play: scrape }
  - { when: { type: snare, news: sprung }, play: twang }
  - { when: { type: snare, news: torn }, play: crunch }
  - { when: { type: robbed }, play: pick-up }
  - { when: { type: overcame }, play: chime }
  - { when: { type: phase }, play: roar }
  - { when: { type: swapped }, play: unsheathe }
  - { when: { type: second-wind }, play: chime }
  - { when: { type: coins }, play: coins }
  - { when: { type: bought }, play: coins }
  - { when: { type: sold }, play: coins }
  - { when: { type: item-moved }, play: pick-up }
  - { when: { type: looted }, play: pick-up }
  - { when: { type: wore }, play: unsheathe }
  - { when: { type: drank }, play: gulp }
  - { when: { type: levelled }, play: fanfare }
  - { when: { type: learned }, play: chime }
  - { when: { type: emote, emote: alarm }, play: alarm }
  - { when: { type: emote, emote: sparkle }, play: chime }
  - { when: { type: emote, emote: love }, play: chime }
  - { when: { type: entered, firstTime: true }, play: discovery }
  - { when: { type: travelled }, play: roll }
  - { when: { type: quest, news: over }, play: discovery }
  - { when: { type: quest }, play: chime }
  - { when: { type: case, news: solved }, play: discovery }
  - { when: { type: case, news: opened }, play: chime }
  - { when: { type: set-piece, cue: plate }, play: clunk }
  - { when: { type: set-piece, cue: push }, play: scrape }
  - { when: { type: set-piece, cue: lit }, play: puff }
  - { when: { type: set-piece, cue: dig }, play: scrape }
  - { when: { type: set-piece, cue: search }, play: clunk }
  - { when: { type: set-piece, cue: ring }, play: chime }
  - { when: { type: set-piece, cue: wrong }, play: buzz }
  - { when: { type: set-piece, cue: reset }, play: roll }
  - { when: { type: set-piece, cue: alarm }, play: alarm }
  - { when: { type: set-piece, cue: blessed }, play: chime }
  - { when: { type: set-piece, cue: charted }, play: discovery }
  - { when: { type: set-piece, cue: rested }, play: discovery }
  - { when: { type: set-piece, cue: solved }, play: fanfare }
  - { when: { type: taught }, play: chime }
  - { when: { type: repaired }, play: pages }
  - { when: { type: ended }, play: fanfare }
