/** The packaged app's shell puts this on the page before any script runs. */
export const isPackaged = (): boolean => 'Capacitor' in globalThis;
