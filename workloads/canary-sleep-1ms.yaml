# yaml-language-server: $schema=schema.json
formatVersion: 1
name: canary-sleep-1ms
description: Canary. Sleeps for 1 ms.
operations:
  sleep:
    builtin: sleep
    parameters: { milliseconds: 1 }
iterations: 200
warmup: 10
