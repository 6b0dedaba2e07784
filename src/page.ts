import { startPage } from './game/main.tsx';

// The game never imports the studio, so a player never downloads it.
startPage(async () => (await import('./studio/studio.tsx')).Studio);
