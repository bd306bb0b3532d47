# yaml-language-server: $schema=schema.json
formatVersion: 1
name: canary-noop
description: Canary. Does nothing, which times the harness's own loop.
operations:
  noop:
    builtin: noop
iterations: 50000
warmup: 10000
