import type { Call } from '../../ir/calls';
import { spellings as java } from '../families/jvm/spellings';
import type { Spelling, Spellings } from '../spellings';

const withoutTimeLimit = <Options>(spelling: Spelling<Options> | null): Spelling<Options> => ({
  ...spelling!,
  options: { ...spelling!.options, maxTimeMS: null },
});

/** The reactive driver under this one takes a `maxTime` for these three, and never sends it. */
export const spellings: Spellings = {
  ...java,
  findOneAndUpdate: withoutTimeLimit(java.findOneAndUpdate),
  findOneAndReplace: withoutTimeLimit(java.findOneAndReplace),
  findOneAndDelete: withoutTimeLimit(java.findOneAndDelete),
};

/** Its own explain of an aggregation adds a batchSize of 1. */
export const explains = ({ operation }: Call): boolean => operation === 'find';
