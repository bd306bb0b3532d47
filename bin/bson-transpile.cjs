#!/usr/bin/env node
// From Node 22 on, this saves compiling the command at each start.
require('node:module').enableCompileCache?.();
require('../dist/command/main.cjs');
