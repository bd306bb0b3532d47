# yaml-language-server: $schema=schema.json
formatVersion: 1
name: consistency-local-w1
description: Writes with w 1, then reads with read concern local, in a causally consistent session.
topology: replica-set
session: true
readConcern: local
writeConcern: { w: 1 }
collections:
  counters:
    count: 1000
    document: '{ _id: sequence(), value: -1 }'
operations:
  writeThenRead:
    parameters: { id: 'int("counters")', value: 'sequence()' }
    run: |
      db.counters.updateOne({ _id: id }, { $set: { value } })
      // The digest counts a document only where the read sees the write.
      db.counters.findOne({ _id: id, value })
iterations: 500
warmup: 100
threads: [1, 4]
