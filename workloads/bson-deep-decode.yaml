# yaml-language-server: $schema=schema.json
formatVersion: 1
name: bson-deep-decode
description: Driver benchmark. Decodes a binary tree of depth 6, 100 times an operation.
operations:
  decode:
    builtin: decode
    parameters:
      times: 100
      document: |
        fields(2, fields(2, fields(2, fields(2, fields(2, fields(2, string(8)))))))
iterations: 100
warmup: 50
documentBytes: 2155
