/* global sleep, BSON */
// The operations that need no generated code: the canaries and the BSON tasks.

globalThis.BUILT_INS = {
  'builtin-noop'() {},

  'builtin-cpu'(db, session, parameters, tally) {
    let state = 1;
    for (let left = Number(parameters.rounds); left > 0; left--) state = (state * 48271) % 2147483647;
    tally.returned += state % 1000;
  },

  'builtin-sleep'(db, session, parameters) {
    sleep(Number(parameters.milliseconds));
  },

  'builtin-ping'(db) {
    db.runCommand({ ping: 1 });
  },

  'builtin-encode'(db, session, { document, times }, tally) {
    for (let left = Number(times); left > 0; left--) {
      BSON.serialize(document);
      tally.returned += 1;
    }
  },

  'builtin-decode'(db, session, { bytes, times }, tally) {
    for (let left = Number(times); left > 0; left--) {
      BSON.deserialize(bytes.buffer, { promoteLongs: false });
      tally.returned += 1;
    }
  },
};
