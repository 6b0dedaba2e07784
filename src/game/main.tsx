import './page.css';
import './widgets/widgets.css';
import { render } from 'preact';
import { shippedPack } from '../pack/pack.ts';
import { App } from './app.tsx';
import { watchDevice } from './input/device.ts';
import { showFault } from './screen.ts';
import { listenForFirstSound } from './sound/sound.ts';

watchDevice();
listenForFirstSound(() => shippedPack().soundtrack);

// An exception stops the game's loop, and a frozen picture tells the player nothing.
addEventListener('error', ({ error }) => error && showFault(error));

render(<App />, document.getElementById('app') as HTMLElement);
