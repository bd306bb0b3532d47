import { NODE } from '../symbols/javascript/node';
import { visitTypeScript } from '../visitors/javascript/typescript';
import { readerOf } from './reader';

export const typescript = readerOf(visitTypeScript, NODE);
