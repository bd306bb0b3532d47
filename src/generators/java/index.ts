import { PACKAGES, RELIED_ON } from '../families/jvm/classes';
import { onTheJvm } from '../families/jvm/generator';
import type { Generator } from '../generator';
import { words } from '../names';
import { flow } from './flow';
import { comment } from './literals';
import { callSyntax } from './narrowing';
import { program } from './program';
import { statements } from './statements';

const reserved = words(`
  abstract assert boolean break byte case catch char class const continue default do double else enum extends false final
  finally float for goto if implements import instanceof int interface long native new null package private protected
  public return short static strictfp super switch synchronized this throw throws transient true try void volatile while
  yield args uri settings OUT ${RELIED_ON}
`);

export const java: Generator = {
  ...onTheJvm(callSyntax),
  title: 'Java',
  naming: { reserved },
  comment,
  imports: (needed) => needed.map((name) => `import ${PACKAGES.get(name)}.${name};`).sort(),
  statements,
  flow,
  program,
};
