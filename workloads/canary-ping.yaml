# yaml-language-server: $schema=schema.json
formatVersion: 1
name: canary-ping
description: Canary. Pings the server.
operations:
  ping:
    builtin: ping
iterations: 2000
warmup: 1000
