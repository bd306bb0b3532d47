# yaml-language-server: $schema=schema.json
formatVersion: 1
name: bson-flat-encode
description: Driver benchmark. Encodes a flat document of 121 fields, 100 times an operation.
operations:
  encode:
    builtin: encode
    parameters:
      times: 100
      document: |
        fields(121, string(80), string(80), int(0, 1000000000), long(0, 1e15), double(0, 1), pick(true, false))
iterations: 100
warmup: 50
documentBytes: 5010
