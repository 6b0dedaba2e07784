import { expose } from 'comlink';
import { Limner } from './limner.ts';

expose(Limner);
