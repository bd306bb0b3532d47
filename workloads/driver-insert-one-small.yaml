# yaml-language-server: $schema=schema.json
formatVersion: 1
name: driver-insert-one-small
description: Driver benchmark. Inserts 10,000 documents of 277 B, one at a time.
collections:
  corpus: {}
operations:
  insertOne:
    parameters:
      document: 'fields(8, string(21))'
    run: 'db.corpus.insertOne(document)'
iterations: 10000
warmup: 2000
documentBytes: 277
