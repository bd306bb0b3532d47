import { SHELL } from '../symbols/javascript/shell';
import { visitJavaScript } from '../visitors/javascript';
import { readerOf } from './reader';

export const shell = readerOf(visitJavaScript, SHELL);
