import { SHELL } from '../symbols/javascript';
import { readerOf } from './javascript';

export const shell = readerOf(SHELL);
