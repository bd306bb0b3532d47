// What the `mongoose` module exports.
import { afterWaiting } from '../../evaluator/promises';
import { namespace } from '../../evaluator/signatures';
import { builtinTerm, inert } from '../../evaluator/terms';
import type { Builtin, Site } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import { refuse } from '../../ir/diagnostics';
import { positional } from '../javascript/driver-methods';
import { optionsIn } from '../javascript/driver-options';
import { DRIVER, DRIVER_EXPORTS } from '../javascript/modules';
import {
  connectionOf,
  declaring,
  defaultDatabase,
  newConnection,
  opened,
  registry,
  sessionMembers,
} from './connections';
import { SCHEMA, SCHEMA_TYPES } from './schemas';
import { stateOf } from './state';

const declared = ({ evaluation }: Site): Map<string, Builtin> => stateOf(evaluation).declared;

/** The settings that we follow, and those that change nothing which an operation sends. */
const KNOWN_SETTINGS =
  /^(strictQuery|runValidators|setDefaultsOnInsert|updatePipeline|debug|auto(Index|Create)|buffer\w+|use[A-Z]\w+|toJSON|toObject|strictPopulate|overwriteModels|id)$/;

const SET: Builtin = {
  call: ({ positional: [first, value] }, site) => {
    const name = first && site.evaluation.constant(first);
    const settings =
      name?.kind === 'string' && value ? [{ ...name, name: name.value, value }] : optionsIn(first, site);
    for (const setting of settings) {
      if (!KNOWN_SETTINGS.test(setting.name))
        refuse('unknown-option', `Mongoose's setting ${setting.name} cannot be translated`, setting);
      stateOf(site.evaluation).settings.set(setting.name, site.evaluation.constant(setting.value));
    }
    return builtinTerm('mongoose', MONGOOSE, site);
  },
};

const { ObjectId, Decimal128, UUID, Double } = DRIVER_EXPORTS;
export const TYPES = namespace({
  ObjectId: ObjectId!,
  Decimal128: Decimal128!,
  UUID: UUID!,
  Double: Double!,
});

const { startSession, close } = sessionMembers(defaultDatabase);

export const MONGOOSE: Builtin = {
  isSetUp: true,
  ignoresChange: (path) => path.join('.') === 'Promise',
  members: {
    Schema: SCHEMA,
    SchemaTypes: SCHEMA_TYPES,
    ObjectId: SCHEMA.members!.ObjectId!,
    Types: TYPES,
    mongo: DRIVER,
    model: declaring(defaultDatabase, declared),
    models: registry(declared),
    connection: connectionOf(defaultDatabase, declared),
    connect: {
      call: (args, site) => {
        stateOf(site.evaluation).connected = opened(args, site);
        return afterWaiting(builtinTerm('mongoose', MONGOOSE, site), site, site.evaluation);
      },
    },
    createConnection: { call: (args, site) => newConnection(opened(args, site), site) },
    disconnect: close!,
    startSession: startSession!,
    set: SET,
    plugin: { callUnread: (_, __, site) => ((stateOf(site.evaluation).hasPlugins = true), inert(site)) },
    pluralize: {
      call: (args, site) => {
        if (positional(args, 1, site)[0]?.kind !== 'null')
          applicationLogic('naming collections with a function', site);
        stateOf(site.evaluation).keepsNames = true;
        return inert(site);
      },
    },
  },
};
