# yaml-language-server: $schema=schema.json
formatVersion: 1
name: insert-batches
description: Inserts batches of 100 readings at several thread levels.
collections:
  readings:
    shardKey: '{ sensor: "hashed" }'
operations:
  insert:
    parameters:
      batch: 'array(100, { sensor: int(1, 1000), at: date("2024-01-01", "2025-01-01"), value: double(-20, 40) })'
    run: 'db.readings.insertMany(batch)'
iterations: 1000
warmup: 200
threads: [1, 2, 4, 8]
