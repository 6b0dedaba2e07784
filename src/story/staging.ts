export const MOODS = ['calm', 'glad', 'angry', 'sad', 'afraid'] as const;
export type Mood = (typeof MOODS)[number];
