import type { Generator } from '../../generator';
import { javascript } from '..';
import { withModels } from './binding';
import { flow } from './flow';
import { imports } from './imports';
import { program } from './program';
import { reserved } from './reserved';
import { routed } from './routing';
import { withSessionsNarrowed } from './sessions';
import { insertedId, statements } from './statements';
import { handleOf } from './targets';

export const mongoose: Generator = {
  ...javascript,
  naming: { ...javascript.naming, reserved, keepsCollections: true },
  values: {
    ...javascript.values,
    variable: ({ variable }, context) => handleOf(variable, context),
    insertedId: ({ variable }, context) => insertedId(variable, context),
  },
  imports,
  prepare: (planned, settings) => routed(withModels(withSessionsNarrowed(planned), settings), settings),
  statements,
  flow,
  program,
};
