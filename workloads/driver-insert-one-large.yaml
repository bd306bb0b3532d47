# yaml-language-server: $schema=schema.json
formatVersion: 1
name: driver-insert-one-large
description: Driver benchmark. Inserts 10 documents of 2.7 MB, one at a time.
collections:
  corpus: {}
operations:
  insertOne:
    parameters:
      document: 'fields(100, fields(100, string(256)))'
    run: 'db.corpus.insertOne(document)'
iterations: 10
warmup: 2
documentBytes: 2700395
