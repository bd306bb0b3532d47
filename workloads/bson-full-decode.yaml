# yaml-language-server: $schema=schema.json
formatVersion: 1
name: bson-full-decode
description: Driver benchmark. Decodes a document of 91 fields of every common type, 100 times an operation.
operations:
  decode:
    builtin: decode
    parameters:
      times: 100
      document: |
        fields(91,
          double(0, 1), string(80), fields(3, string(8)), array(10, int(0, 1000)), bytes(80), objectId(), pick(true, false),
          date("2000-01-01", "2030-01-01"), null, /^ab+c$/i, Code("function () { return 1; }"), int(0, 1000000000),
          Timestamp(1700000000, 1), long(0, 1e15), MinKey(), MaxKey())
iterations: 100
warmup: 50
documentBytes: 3200
