# yaml-language-server: $schema=schema.json
formatVersion: 1
name: canary-sleep-10ms
description: Canary. Sleeps for 10 ms.
operations:
  sleep:
    builtin: sleep
    parameters: { milliseconds: 10 }
iterations: 25
warmup: 2
