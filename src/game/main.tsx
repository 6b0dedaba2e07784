import './page.css';
import './widgets/widgets.css';
import { render } from 'preact';
import { App, type StudioLoader } from './app.tsx';
import { usedPack } from './design.ts';
import { watchDevice } from './input/device.ts';
import { watchRoute } from './route.ts';
import { showFault } from './screen.ts';
import { listenForFirstSound } from './sound/sound.ts';

export function startPage(loadStudio: StudioLoader): void {
  watchRoute();
  watchDevice();
  listenForFirstSound(() => usedPack.value.soundtrack);

  // An exception stops the game's loop, and a frozen picture tells the player nothing.
  addEventListener('error', ({ error }) => error && showFault(error));

  render(<App loadStudio={loadStudio} />, document.getElementById('app') as HTMLElement);
}
