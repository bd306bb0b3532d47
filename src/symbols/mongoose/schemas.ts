// `new Schema(…)` and its methods. None of their arguments is run, so no code in them can refuse the text.
import { builtinTerm } from '../../evaluator/terms';
import type { Builtin, Symbols } from '../../evaluator/vocabulary';
import { lookUp } from '../../ir/tables';
import { addPaths, schemaOf, setSchemaOption } from './definitions';
import { noteSign } from './state';
import type { Schema } from './vocabulary';
import { Description, scalarOf, writtenOf } from './written';
import type { Written } from './written';

type Change = (schema: Schema, args: (Written | undefined)[]) => void;

const hook: Change = ({ hooks }, [events]) => {
  for (const event of events?.kind === 'list' ? events.items : [events])
    hooks.add(String(scalarOf(event) ?? ''));
};

const CHANGES: Readonly<Record<string, Change>> = {
  pre: hook,
  post: hook,
  add: (schema, [paths, prefix]) => (prefix ? (schema.isPartial = true) : addPaths(schema, paths)),
  set: (schema, [name, value]) => {
    const option = scalarOf(name);
    if (typeof option === 'string' && value) setSchemaOption(schema, option, value);
    else schema.hasUnseenOptions = true;
  },
  index: (schema) => (schema.hasIndexes = true),
  virtual: ({ virtuals }, [name]) => virtuals.add(String(scalarOf(name))),
  plugin: (schema) => {
    schema.isPartial = true;
    schema.leftOut.add('plugins');
  },
};

/** The methods that only add code for the application to call. */
const ADDS_CODE = /^(methods?|statics?|query|loadClass|on|get|searchIndex|queue)$/;

/** What `virtual` and `path` give. It takes any chain of calls, of which each is told to `note`. */
function chain(note: (name: string) => void): Builtin {
  const whole: Builtin = {
    isSetUp: true,
    callUnread: (_, __, site) => builtinTerm('a part of a schema', whole, site),
    otherMembers: (name, at) => (note(name), builtinTerm('a part of a schema', whole, at)),
  };
  return whole;
}

function methodOf(schema: Schema, name: string, self: Builtin): Builtin {
  const part = chain((called) => {
    if (name !== 'path' || called === 'get') return;
    if (/^(validate|required)$/.test(called)) schema.hasValidators = true;
    else schema.leftOut.add('changed paths');
  });
  return {
    ...part,
    callUnread: (args, walker, site) => {
      const change = lookUp(CHANGES, name);
      if (change)
        change(
          schema,
          args.map((each) => writtenOf(each, walker)),
        );
      else if (name !== 'path' && !ADDS_CODE.test(name)) {
        schema.isPartial = true;
        schema.leftOut.add(`changes by ${name}`);
      }
      return builtinTerm('a schema', name === 'virtual' || name === 'path' ? part : self, site);
    },
  };
}

const TYPE_NAMES =
  'ObjectId ObjectID String Number Boolean Date Buffer Mixed Array Map Decimal128 Decimal UUID BigInt Double Int32';

const TYPES: Symbols = Object.fromEntries(TYPE_NAMES.split(' ').map((name) => [name, { isSetUp: true }]));

export const SCHEMA_TYPES: Builtin = { members: TYPES, isSetUp: true };

export const SCHEMA: Builtin = {
  members: { Types: SCHEMA_TYPES, ObjectId: TYPES.ObjectId! },
  callUnread: ([definition, options], walker, site) => {
    noteSign(site.evaluation);
    const schema = schemaOf(
      definition && writtenOf(definition, walker),
      options && writtenOf(options, walker),
    );
    const self: Builtin = {
      instance: new Description({ kind: 'schema', schema }),
      isSetUp: true,
      ignoresChange: ([first = '', second = '']) => {
        if (!ADDS_CODE.test(first) && !second.startsWith('to')) schema.leftOut.add(`changed ${first}`);
        return true;
      },
      otherMembers: (name, at) => builtinTerm(name, methodOf(schema, name, self), at),
    };
    return builtinTerm('a schema', self, site);
  },
};
