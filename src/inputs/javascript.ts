import { NODE } from '../symbols/javascript/node';
import { visitJavaScript } from '../visitors/javascript';
import { readerOf } from './reader';

export const javascript = readerOf(visitJavaScript, NODE);
