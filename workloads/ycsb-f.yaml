# yaml-language-server: $schema=schema.json
formatVersion: 1
name: ycsb-f
description: YCSB F. 50% reads and 50% read-modify-writes, with zipfian keys.
collections:
  usertable:
    count: 20000
    shardKey: '{ _id: "hashed" }'
    document: |
      {
        _id: sequence(),
        field0: string(100), field1: string(100), field2: string(100), field3: string(100),
        field4: string(100), field5: string(100), field6: string(100), field7: string(100),
        field8: string(100), field9: string(100),
      }
operations:
  read:
    weight: 50
    parameters: { key: 'zipfian("usertable")' }
    run: 'db.usertable.findOne({ _id: key })'
  readModifyWrite:
    weight: 50
    parameters:
      key: 'zipfian("usertable")'
      change: |
        pick(
          { field0: string(100) }, { field1: string(100) }, { field2: string(100) },
          { field3: string(100) }, { field4: string(100) }, { field5: string(100) },
          { field6: string(100) }, { field7: string(100) }, { field8: string(100) },
          { field9: string(100) },
        )
    run: |
      db.usertable.findOne({ _id: key })
      db.usertable.updateOne({ _id: key }, { $set: change })
iterations: 10000
warmup: 2000
threads: [1, 4]
