import { JAVA } from '../symbols/java';
import { withOwnMethods } from '../symbols/java/spring/own-methods';
import { usesSpring } from '../symbols/java/spring/signs';
import { visitJava } from '../visitors/java';
import { readerOf } from './reader';

const plain = readerOf(visitJava, JAVA);

const spring: typeof plain = (written, ...rest) => {
  const [text, rules] = withOwnMethods(written);
  return readerOf(visitJava, rules)(text, ...rest);
};

export const java: typeof plain = (text, ...rest) => (usesSpring(text) ? spring : plain)(text, ...rest);

export { SPRING_SIGNS } from '../symbols/java/spring/signs';
