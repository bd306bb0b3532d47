import { JAVA } from '../symbols/java';
import { visitJava } from '../visitors/java';
import { readerOf } from './reader';

export const java = readerOf(visitJava, JAVA);
