import './page.css';
import './widgets/widgets.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { usedPack } from './design.ts';
import { watchDevice } from './input/device.ts';
import { watchGamepads } from './input/gamepad.ts';
import { learnLayout } from './input/keys.ts';
import { catchBrowserBack } from './platform/back.ts';
import { keepOffline } from './platform/offline.ts';
import { isPackaged } from './platform/packaged.ts';
import { watchRoute } from './route.ts';
import { showFault } from './screen.ts';
import { applyComforts } from './settings/comfort.ts';
import { listenForFirstSound } from './sound/sound.ts';
import type { StudioLoader } from './studio-gate.tsx';
import { listenForInstallOffer } from './title/installing.tsx';

export function startPage(loadStudio: StudioLoader): void {
  watchRoute();
  watchDevice();
  watchGamepads();
  learnLayout();
  applyComforts();
  listenForInstallOffer();
  // The packaged app has its files already.
  keepOffline(import.meta.env.MODE !== 'development' && !isPackaged());
  if (isPackaged()) import('./platform/native.ts').then(({ listenToDevice }) => listenToDevice());
  else catchBrowserBack();
  listenForFirstSound(() => usedPack.value.soundtrack);

  // An exception stops the game's loop, and a frozen picture tells the player nothing.
  addEventListener('error', ({ error }) => error && showFault(error));

  render(<App loadStudio={loadStudio} />, document.getElementById('app') as HTMLElement);
}
