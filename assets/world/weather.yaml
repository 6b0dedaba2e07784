# The weather. docs/reference/land.md explains every field.
format: 1

hours: 5

# From fair to foul.
kinds:
  clear: { cloud: 0.25, wind: 0.25 }
  cloudy: { cloud: 0.8, wind: 0.6, light: 0xf0f2fa }
  mist: { mist: 1, wind: 0.05, light: 0xe6eef6 }
  rain: { rain: 0.55, mist: 0.15, wind: 0.5, light: 0xc2cee6 }
  snow: { snow: 1, mist: 0.3, wind: 0.4, light: 0xe2eafc }
  sandstorm: { sand: 1, wind: 1, light: 0xfae4c4 }
  storm: { rain: 1, mist: 0.2, wind: 1, lightning: 1, light: 0x9ca8d0 }

usual: { clear: 10, cloudy: 4, mist: 1.5, rain: 3, storm: 1.5 }

climates:
  swamp: { clear: 5, cloudy: 3, mist: 6, rain: 4, storm: 2 }
  graveyard: { clear: 5, cloudy: 4, mist: 6, rain: 3, storm: 2 }
  mountain: { clear: 7, cloudy: 3, mist: 2, snow: 8 }
  desert: { clear: 14, sandstorm: 6 }
  coast: { clear: 10, cloudy: 4, mist: 2, rain: 1.5, storm: 2.5 }
