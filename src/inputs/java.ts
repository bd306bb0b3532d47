import { JAVA } from '../symbols/java';
import { SPRING } from '../symbols/java/spring';
import { SPRING_SIGNS } from '../symbols/java/spring/signs';
import { visitJava } from '../visitors/java';
import { readerOf } from './reader';

const [plain, spring] = [readerOf(visitJava, JAVA), readerOf(visitJava, SPRING)];

export const java: typeof plain = (text, ...rest) =>
  (SPRING_SIGNS.test(text) ? spring : plain)(text, ...rest);
