#!/usr/bin/env node
// From Node 22 on, this saves compiling the command at each start.
module.constructor.enableCompileCache?.();
require('../dist/command.cjs');
