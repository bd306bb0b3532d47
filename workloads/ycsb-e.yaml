# yaml-language-server: $schema=schema.json
formatVersion: 1
name: ycsb-e
description: YCSB E, short ranges. 95% scans of up to 100 records and 5% inserts.
collections:
  usertable:
    count: 20000
    shardKey: '{ _id: 1 }'
    document: |
      {
        _id: sequence(),
        field0: string(100), field1: string(100), field2: string(100), field3: string(100),
        field4: string(100), field5: string(100), field6: string(100), field7: string(100),
        field8: string(100), field9: string(100),
      }
operations:
  scan:
    weight: 95
    parameters: { key: 'zipfian("usertable")', length: 'int(1, 100)' }
    run: 'db.usertable.find({ _id: { $gte: key } }).sort({ _id: 1 }).limit(length)'
  insert:
    weight: 5
    parameters:
      record: |
        {
          _id: sequence("usertable"),
          field0: string(100), field1: string(100), field2: string(100), field3: string(100),
          field4: string(100), field5: string(100), field6: string(100), field7: string(100),
          field8: string(100), field9: string(100),
        }
    run: 'db.usertable.insertOne(record)'
iterations: 4000
warmup: 1000
threads: [1, 4]
