import { PYTHON } from '../../symbols/python';
import { Reading } from '../../symbols/reading';
import type { Visitor } from '../visitor';
import { StatementVisitor } from './statements';

export const python: Visitor = (text, warn) => new StatementVisitor(text, new Reading(PYTHON, warn)).read();
