import { expose } from 'comlink';
import { synthesise } from '../../art/sound/synth.ts';

expose(synthesise);
