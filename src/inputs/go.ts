import { GO } from '../symbols/go';
import { visitGo } from '../visitors/go';
import { readerOf } from './reader';

export const go = readerOf(visitGo, GO);
