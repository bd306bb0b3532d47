import { PYTHON } from '../symbols/python';
import { visitPython } from '../visitors/python';
import { readerOf } from './reader';

export const python = readerOf(visitPython, PYTHON);
