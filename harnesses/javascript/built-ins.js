// The operations that need no generated code: the canaries and the BSON tasks.
import { BSON } from 'mongodb';
import { setTimeout } from 'node:timers/promises';

export const builtIns = {
  'builtin-noop'() {},

  'builtin-cpu'(_db, _session, { rounds }, tally) {
    let state = 1;
    for (let left = Number(rounds); left > 0; left--) state = (state * 48271) % 2147483647;
    tally.returned += state % 1000;
  },

  'builtin-sleep': (_db, _session, { milliseconds }) => setTimeout(Number(milliseconds)),

  'builtin-ping': (db) => db.command({ ping: 1 }),

  'builtin-encode'(_db, _session, { document, times }, tally) {
    for (let left = Number(times); left > 0; left--) {
      BSON.serialize(document);
      tally.returned += 1;
    }
  },

  'builtin-decode'(_db, _session, { bytes, times }, tally) {
    const data = bytes.value();
    for (let left = Number(times); left > 0; left--) {
      BSON.deserialize(data);
      tally.returned += 1;
    }
  },
};
