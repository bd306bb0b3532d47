# yaml-language-server: $schema=schema.json
formatVersion: 1
name: driver-insert-many-large
description: Driver benchmark. Inserts 10 documents of 2.7 MB with one insertMany.
collections:
  corpus: {}
operations:
  insertMany:
    parameters:
      documents: 'array(10, fields(100, fields(100, string(256))))'
    run: 'db.corpus.insertMany(documents)'
iterations: 2
warmup: 1
documentBytes: 2700395
