# yaml-language-server: $schema=schema.json
formatVersion: 1
name: driver-insert-many-small
description: Driver benchmark. Inserts 10,000 documents of 277 B with one insertMany.
collections:
  corpus: {}
operations:
  insertMany:
    parameters:
      documents: 'array(10000, fields(8, string(21)))'
    run: 'db.corpus.insertMany(documents)'
iterations: 5
warmup: 1
documentBytes: 277
