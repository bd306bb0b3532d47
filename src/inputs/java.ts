import { JAVA } from '../symbols/java';
import { SPRING } from '../symbols/java/spring';
import { usesSpring } from '../symbols/java/spring/signs';
import { visitJava } from '../visitors/java';
import { readerOf } from './reader';

const [plain, spring] = [readerOf(visitJava, JAVA), readerOf(visitJava, SPRING)];

export const java: typeof plain = (text, ...rest) => (usesSpring(text) ? spring : plain)(text, ...rest);

export { SPRING_SIGNS } from '../symbols/java/spring/signs';
