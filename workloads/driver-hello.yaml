# yaml-language-server: $schema=schema.json
formatVersion: 1
name: driver-hello
description: Driver benchmark. Runs the hello command.
operations:
  hello:
    run: 'db.runCommand({ hello: true })'
iterations: 10000
warmup: 2000
documentBytes: 13
