import { createSearchIndexes, helper } from '../../evaluator/driver/administration';
import { adminOf, subHandle } from '../../evaluator/driver/handles';
import { perform } from '../../evaluator/driver/methods';
import {
  cursorOption,
  reopen,
  resultTerm,
  unchanged,
  withCursorOption,
} from '../../evaluator/driver/results';
import type { Step } from '../../evaluator/driver/step';
import { inert } from '../../evaluator/terms';
import type { DriverSymbols, Method } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { resolved } from '../../ir/values';
import {
  CLIENT,
  COLLECTION,
  CURSOR,
  DATABASE,
  direct,
  eachResult,
  explainCursor,
  listed,
  named,
  optionsIn,
  positional,
  readPreference,
  rewriteOption,
} from './driver-methods';

/** On an aggregation's cursor, these methods add a stage. */
function stage(name: string, onFind?: Method<Step>): Method<Step> {
  return (step, args, site) => {
    if (step.operation !== 'aggregate')
      return onFind
        ? onFind(step, args, site)
        : refuse('unknown-name', `only an aggregation has ${site.name}`, site);
    const [body] = positional(args, 1, site);
    const stages = resolved(step.arguments[0]!);
    if (!body || stages.kind !== 'array')
      return refuse(
        'invalid-argument',
        `${site.name} needs a value, and a pipeline that is written out`,
        site,
      );
    reopen(step, site);
    site.evaluation.expansion.growBy(stages.elements.length, site);
    step.arguments = [
      build.array(
        [...stages.elements, build.record({ [`$${name}`]: site.evaluation.toValue(body) }, body)],
        stages,
      ),
    ];
    return resultTerm(step, site);
  };
}

export const NODE_DRIVER: DriverSymbols = {
  client: { ...CLIENT, db: named },
  database: {
    ...DATABASE,
    collection: named,
    command: direct('runCommand'),
    admin: (handle, _, site) => adminOf(handle, site),
    dropCollection: (handle, args, site) => {
      const [name, options] = positional(args, 2, site);
      if (!name) return refuse('invalid-argument', `${site.name} needs a name`, site);
      return perform(
        'drop',
        subHandle(handle, name, site, site.evaluation),
        [],
        optionsIn(options, site),
        site,
      );
    },
    ping: helper('ping'),
    buildInfo: helper('buildInfo'),
    serverInfo: helper('buildInfo'),
    serverStatus: helper('serverStatus'),
    listDatabases: helper('listDatabases', 'admin'),
  },
  collection: {
    ...COLLECTION,
    indexes: listed('listIndexes'),
    createSearchIndex: (handle, args, site) => {
      const [model = build.document([], site)] = positional(args, 1, site);
      return createSearchIndexes(handle, build.array([site.evaluation.toValue(model)], model), site);
    },
  },
  cursor: {
    ...CURSOR,
    ...Object.fromEntries(
      ['match', 'group', 'unwind', 'lookup', 'out', 'redact', 'geoNear'].map((name) => [name, stage(name)]),
    ),
    ...Object.fromEntries(['sort', 'limit', 'skip'].map((name) => [name, stage(name, CURSOR[name])])),
    project: stage('project', cursorOption('projection')),
    withReadPreference: readPreference,
    withReadConcern: cursorOption('readConcern'),
    addCursorFlag: (step, args, site) => {
      const [flag, value] = positional(args, 2, site).map((term) => term && site.evaluation.constant(term));
      if (flag?.kind !== 'string' || !value)
        return refuse('invalid-argument', `${site.name} needs a flag's name and a boolean`, site);
      return withCursorOption(
        step,
        flag.value === 'partial' ? 'allowPartialResults' : flag.value,
        value,
        site,
      );
    },
    explain: explainCursor('allPlansExecution'),
    stream: unchanged,
    on: (step, { positional: [event, action] }, site) => {
      const name = event?.kind === 'string' ? event.value : '';
      if (name === 'change' || name === 'data') return eachResult(step, action, site);
      if (name !== 'error') applicationLogic('listening for this event', site);
      site.evaluation.warn('ignored-setup', 'the error listener is left out', site);
      return inert(site);
    },
  },
  isLazy: ({ operation }) => operation !== 'watch',
  casing: (name) => name,
  rewriteOption,
};
