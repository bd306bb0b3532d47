// What a script may import, and from where.
import { connect } from '../../evaluator/driver/connections';
import { FORMATTER } from '../../evaluator/driver/printing';
import { INERT, literal, namespace } from '../../evaluator/signatures';
import { builtinTerm, unknown } from '../../evaluator/terms';
import type { Builtin, Symbols, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { READ_LEVELS, READ_MODES } from '../../ir/calls';
import type { Span } from '../../ir/node';
import { lookUp } from '../../ir/tables';
import { constantCase } from '../../ir/text';
import type { Value } from '../../ir/values';
import { documentOf } from '../../values/documents';
import { machinery } from '../set-up';
import { BSON_CLASSES } from './bson-classes';
import { positional } from './driver-methods';
import { optionsIn } from './driver-options';
import { EJSON_PARSE } from './json';

const enumeration = (values: readonly string[]): Symbols =>
  Object.fromEntries(
    values.flatMap((value) => [value, constantCase(value)].map((name) => [name, literal(value)])),
  );

/** A class whose arguments are the fields of the plain document that the driver also takes. */
function described(names: readonly string[], members?: Symbols): Builtin {
  const call: Builtin['call'] = (args, site) => {
    const values = positional(args, names.length, site).map(
      (term): Value | undefined => term && site.evaluation.toValue(term),
    );
    const given = names.flatMap((name, index) => {
      const value = values[index];
      if (!value || value.kind === 'null') return [];
      return name === '...' && value.kind === 'document' ? value.entries : [build.entry(name, value)];
    });
    return documentOf(given, site);
  };
  return { call, members };
}

export const MONGO_CLIENT: Builtin = {
  call: (args, site) => {
    const [uri, options] = positional(args, 2, site);
    return connect(uri, optionsIn(options, site), site);
  },
};

const EJSON = namespace({ parse: EJSON_PARSE, stringify: FORMATTER, serialize: FORMATTER });

export const DRIVER_EXPORTS: Symbols = {
  ...BSON_CLASSES,
  BSON: namespace({ ...BSON_CLASSES, EJSON }),
  EJSON,
  MongoClient: { ...MONGO_CLIENT, members: { connect: MONGO_CLIENT } },
  ServerApiVersion: namespace({ v1: literal('1') }),
  ReturnDocument: namespace(enumeration(['before', 'after'])),
  ReadPreference: described(['mode', 'tags', '...'], enumeration(READ_MODES)),
  ReadPreferenceMode: namespace(enumeration(READ_MODES)),
  ReadConcern: described(['level'], enumeration(READ_LEVELS)),
  ReadConcernLevel: namespace(enumeration(READ_LEVELS)),
  WriteConcern: described(['w', 'wtimeoutMS', 'journal']),
};

export const DRIVER = namespace(DRIVER_EXPORTS);

export const PATH = machinery('a path', /^(join|resolve|dirname|basename|normalize)$/);

const MODULES: Symbols = {
  mongodb: DRIVER,
  bson: DRIVER,
  dotenv: namespace({ config: INERT }),
  path: PATH,
  url: namespace({ fileURLToPath: PATH }),
  util: namespace({ inspect: FORMATTER }),
};

export function imported([name, member]: readonly string[]): Builtin | undefined {
  const module = lookUp(MODULES, name!.replace(/^node:/, ''));
  return member === undefined ? module : lookUp(module?.members, member);
}

/** What a module that we know exports. Names taken from any other stay unknown. */
export function moduleTerm(name: string, site: Span): Term {
  const module = imported([name]);
  return module ? builtinTerm(name, module, site) : { ...unknown([name], site, 'a module'), isModule: true };
}
