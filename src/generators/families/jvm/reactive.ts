// Where the reactive driver, which the asynchronous ones wrap, sends something else than the synchronous one.
import type { Generator } from '../../generator';
import { isUnspelled } from '../../spellings';
import type { Spelling, Spellings } from '../../spellings';
import { lacks } from './administration';
import { spellings as synchronous } from './spellings';

const withoutTimeLimit = <Options>(spelling: Spelling<Options> | null): Spelling<Options> => ({
  ...spelling!,
  options: { ...spelling!.options, maxTimeMS: null },
});

/** It takes a `maxTime` for these, and never sends it. */
const spellings: Spellings = {
  ...synchronous,
  findOneAndUpdate: withoutTimeLimit(synchronous.findOneAndUpdate),
  findOneAndReplace: withoutTimeLimit(synchronous.findOneAndReplace),
  findOneAndDelete: withoutTimeLimit(synchronous.findOneAndDelete),
  createIndexes: withoutTimeLimit(synchronous.createIndexes),
  dropIndex: withoutTimeLimit(synchronous.dropIndex),
  dropIndexes: withoutTimeLimit(synchronous.dropIndexes),
};

export const onTheReactiveDriver: Pick<Generator, 'spellings' | 'lacks' | 'explains'> = {
  spellings,
  lacks: (call) => lacks(call) || isUnspelled(call, spellings),
  // Its own explain of an aggregation adds a batchSize of 1.
  explains: ({ operation }) => operation === 'find',
};
