# yaml-language-server: $schema=schema.json
formatVersion: 1
name: bson-deep-encode
description: Driver benchmark. Encodes a binary tree of depth 6, 100 times an operation.
operations:
  encode:
    builtin: encode
    parameters:
      times: 100
      document: |
        fields(2, fields(2, fields(2, fields(2, fields(2, fields(2, string(8)))))))
iterations: 100
warmup: 50
documentBytes: 2155
