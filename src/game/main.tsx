import './page.css';
import './widgets/widgets.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { watchDevice } from './input/device.ts';
import { showFault } from './screen.ts';

watchDevice();

// An exception stops the game's loop, and a frozen picture tells the player nothing.
addEventListener('error', ({ error }) => error && showFault(error));

render(<App />, document.getElementById('app') as HTMLElement);
