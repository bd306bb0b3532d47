# yaml-language-server: $schema=schema.json
formatVersion: 1
name: driver-find-many
description: Driver benchmark. Drains a cursor of 10,000 documents of 1.6 KB.
collections:
  corpus:
    count: 10000
    document: |
      {
        _id: sequence(), text: string(140), created: date("2020-01-01", "2025-01-01"), shared: int(0, 5000),
        user: fields(30, string(40), int(0, 100000), pick(true, false), string(20), null),
        links: array(3, { url: string(82), indices: [int(0, 70), int(70, 140)] }),
        details: fields(12, string(30), long(0, 1e15), pick(true, false)),
      }
operations:
  findMany:
    run: 'db.corpus.find()'
iterations: 10
warmup: 2
documentBytes: 1599
