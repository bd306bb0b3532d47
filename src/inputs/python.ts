import { Evaluation } from '../evaluator/evaluation';
import type { InputReader } from '../ir/meaning';
import { PYTHON } from '../symbols/python';
import { StatementVisitor } from '../visitors/python/statements';

export const python: InputReader = (text, warn) =>
  new StatementVisitor(text, new Evaluation(PYTHON, warn)).read();
