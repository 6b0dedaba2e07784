# What the seeded tunes are made from. See docs/reference/art.md.
format: 1

# Tones as in sounds.yaml, written for the A at 440 Hz. A drum is played as written.
instruments:
  flute:
    - { wave: sine, pitch: 440, attack: 0.06, seconds: 2.4, vibrato: 0.004, volume: 0.5 }
    - { wave: triangle, pitch: 880, attack: 0.09, seconds: 1.6, volume: 0.07 }
    - { wave: noise, pitch: 2600, attack: 0.02, seconds: 0.12, volume: 0.04 }
  reed:
    - { wave: square, pitch: 440, attack: 0.05, seconds: 2.2, vibrato: 0.005, volume: 0.1 }
    - { wave: triangle, pitch: 440, attack: 0.04, seconds: 2.2, volume: 0.28 }
  horn:
    - { wave: saw, pitch: 440, attack: 0.05, seconds: 1.8, volume: 0.14 }
    - { wave: sine, pitch: 440, attack: 0.03, seconds: 2, volume: 0.3 }
  lute: [{ wave: string, pitch: 440, seconds: 1.4, volume: 0.6 }]
  harp:
    - { wave: sine, pitch: 440, seconds: 1.6, volume: 0.32 }
    - { wave: string, pitch: 440, seconds: 0.9, volume: 0.22 }
  bell:
    - { wave: sine, pitch: 440, seconds: 2.6, volume: 0.38 }
    - { wave: sine, pitch: 880, seconds: 1.2, volume: 0.12 }
    - { wave: sine, pitch: 1764, seconds: 0.4, volume: 0.07 }
  strings:
    - { wave: triangle, pitch: 440, attack: 0.35, seconds: 3, vibrato: 0.003, volume: 0.2 }
    - { wave: saw, pitch: 442, attack: 0.45, seconds: 3, volume: 0.05 }
  bass: [{ wave: triangle, pitch: 440, attack: 0.004, seconds: 0.7, volume: 0.55 }]
  drum:
    - { wave: sine, pitch: 120, to: 48, seconds: 0.22, volume: 0.7 }
  snare: [{ wave: noise, pitch: 4200, to: 1800, seconds: 0.13, volume: 0.35 }]
  tabor: [{ wave: sine, pitch: 260, to: 170, seconds: 0.1, volume: 0.3 }]
  shaker: [{ wave: noise, pitch: 8000, attack: 0.015, seconds: 0.06, volume: 0.08 }]

# Semitones above the key note.
modes:
  major: [0, 2, 4, 5, 7, 9, 11]
  lydian: [0, 2, 4, 6, 7, 9, 11]
  mixolydian: [0, 2, 4, 5, 7, 9, 10]
  dorian: [0, 2, 3, 5, 7, 9, 10]
  minor: [0, 2, 3, 5, 7, 8, 10]
  harmonic: [0, 2, 3, 5, 7, 8, 11]
  phrygian: [0, 1, 3, 5, 7, 8, 10]
  hijaz: [0, 1, 4, 5, 7, 8, 10]

# One for each environment, and "title", "danger" and "boss". An environment without one gets "meadow".
# A pattern has a mark for each half beat of a bar: a note of the chord from 1, x for a drum, or a dot.
themes:
  title:
    {
      mode: major,
      tempo: 84,
      lead: flute,
      busy: 0.35,
      chords: [[1, 6, 4, 5], [4, 1, 2, 5], [1, 3, 4, 5]],
      figures: { harp: "12343212" },
      bass: "1...3...",
      pad: strings,
    }
  village:
    {
      mode: major,
      tempo: 126,
      lead: flute,
      busy: 0.6,
      chords: [[1, 4, 1, 5], [1, 6, 2, 5], [4, 1, 4, 5]],
      figures: { lute: "..2.3." },
      bass: "1.....",
      drums: { shaker: "..x.x." },
    }
  meadow:
    {
      mode: major,
      tempo: 100,
      lead: flute,
      busy: 0.5,
      chords: [[1, 5, 6, 4], [4, 5, 1, 6], [1, 2, 4, 5]],
      figures: { lute: "1.32.32." },
      bass: "1...1.3.",
    }
  forest:
    {
      mode: dorian,
      tempo: 104,
      lead: flute,
      busy: 0.4,
      chords: [[1, 4, 1, 7], [3, 4, 1, 5], [1, 7, 3, 4]],
      figures: { harp: "123432" },
      bass: "1.....",
      pad: strings,
    }
  coast:
    {
      mode: mixolydian,
      tempo: 116,
      lead: reed,
      busy: 0.45,
      chords: [[1, 7, 4, 1], [1, 4, 7, 5], [6, 7, 1, 4]],
      figures: { lute: "13.43." },
      bass: "1..3..",
      drums: { shaker: "x..x.." },
    }
  palace:
    {
      mode: major,
      tempo: 96,
      lead: horn,
      busy: 0.45,
      chords: [[1, 4, 2, 5], [1, 5, 6, 3], [4, 1, 6, 5]],
      figures: { lute: "13231323" },
      bass: "1.1.3.1.",
      drums: { tabor: "x..xx..." },
      pad: strings,
    }
  manor:
    {
      mode: harmonic,
      tempo: 112,
      lead: reed,
      busy: 0.45,
      chords: [[1, 4, 1, 5], [6, 4, 1, 5]],
      figures: { lute: "..3.2." },
      bass: "1.....",
    }
  mountain:
    {
      mode: lydian,
      tempo: 72,
      lead: horn,
      busy: 0.2,
      chords: [[1, 2, 1, 5], [6, 2, 5, 1], [1, 3, 2, 5]],
      figures: { harp: "1.3.4.3." },
      bass: "1.......",
      pad: strings,
    }
  desert:
    {
      mode: hijaz,
      tempo: 92,
      lead: reed,
      busy: 0.6,
      chords: [[1, 1, 2, 1], [4, 7, 2, 1]],
      figures: { lute: "1..1.3.1" },
      bass: "1.......",
      drums: { drum: "x...x...", tabor: ".x.x..x." },
    }
  swamp:
    {
      mode: minor,
      tempo: 78,
      lead: reed,
      busy: 0.3,
      chords: [[1, 1, 4, 5], [6, 4, 1, 5]],
      figures: { lute: "...2..3." },
      bass: "1..3.1..",
      drums: { shaker: "..x...x." },
    }
  graveyard:
    {
      mode: harmonic,
      tempo: 76,
      lead: bell,
      busy: 0.15,
      chords: [[1, 6, 4, 5], [1, 4, 6, 5]],
      figures: { harp: "1.2.3." },
      bass: "1.....",
      pad: strings,
    }
  cave:
    {
      mode: phrygian,
      tempo: 60,
      lead: bell,
      busy: 0.1,
      chords: [[1, 2, 1, 7], [4, 1, 6, 2]],
      figures: { harp: "..4...3." },
      bass: "1.......",
      pad: strings,
    }
  ruins:
    {
      mode: minor,
      tempo: 70,
      lead: harp,
      busy: 0.3,
      chords: [[1, 6, 3, 7], [4, 1, 6, 7]],
      figures: { lute: "1..3..2." },
      bass: "1.......",
      pad: strings,
    }
  danger:
    {
      mode: minor,
      tempo: 148,
      lead: horn,
      busy: 0.6,
      chords: [[1, 1, 6, 7], [4, 6, 1, 5], [1, 7, 6, 5]],
      figures: { lute: "13131232" },
      bass: "1.11.11.",
      drums: { drum: "x..x..x.", snare: "..x...x.", shaker: "xxxxxxxx" },
    }
  boss:
    {
      mode: harmonic,
      tempo: 160,
      lead: horn,
      busy: 0.75,
      chords: [[1, 6, 4, 5], [1, 1, 6, 5], [4, 1, 2, 5]],
      figures: { lute: "14341434" },
      bass: "11.11.13",
      pad: strings,
      drums: { drum: "x.xx.x.x", snare: "..x...xx" },
    }
