# yaml-language-server: $schema=schema.json
formatVersion: 1
name: driver-bulk-write-small
description: Driver benchmark. Inserts 10,000 documents of 277 B with bulkWrite, 10 a call instead of all in one.
collections:
  corpus: {}
operations:
  bulkWrite:
    parameters:
      d0: &document 'fields(8, string(21))'
      d1: *document
      d2: *document
      d3: *document
      d4: *document
      d5: *document
      d6: *document
      d7: *document
      d8: *document
      d9: *document
    run: |
      db.corpus.bulkWrite([
        { insertOne: { document: d0 } },
        { insertOne: { document: d1 } },
        { insertOne: { document: d2 } },
        { insertOne: { document: d3 } },
        { insertOne: { document: d4 } },
        { insertOne: { document: d5 } },
        { insertOne: { document: d6 } },
        { insertOne: { document: d7 } },
        { insertOne: { document: d8 } },
        { insertOne: { document: d9 } },
      ])
iterations: 1000
warmup: 200
documentBytes: 277
