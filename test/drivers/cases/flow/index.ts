import building from './building';
import conditions from './conditions';
import errors from './errors';
import expressions from './expressions';
import functions from './functions';
import init from './init';
import loops from './loops';
import rereading from './rereading';
import transactions from './transactions';

const REASON = 'C and C++ have no run-time expressions or building in steps';

export const flowCases = [
  ...functions,
  ...transactions,
  ...loops,
  ...conditions,
  ...errors,
  ...init,
  ...[...building, ...expressions, ...rereading].map((item) => ({
    ...item,
    refusable: { c: REASON, cpp: REASON },
  })),
];
