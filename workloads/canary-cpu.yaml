# yaml-language-server: $schema=schema.json
formatVersion: 1
name: canary-cpu
description: Canary. Runs a loop of arithmetic.
operations:
  cpu:
    builtin: cpu
    parameters: { rounds: 100000 }
iterations: 100
warmup: 20
