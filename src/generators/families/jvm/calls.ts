import { argumentRole } from '../../../idioms';
import { writesOutput } from '../../../ir/calls';
import type { Call, Request } from '../../../ir/calls';
import { OPERATIONS } from '../../../ir/operations';
import type { OperationName } from '../../../ir/operations';
import { pascalCase } from '../../../ir/text';
import { isEmpty } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { typeOf } from '../../../ir/variables';
import { chain, pair } from '../../../layout';
import type { Doc } from '../../../layout';
import { insertable } from '../../conventions/inserts';
import type { Copies } from '../../conventions/inserts';
import { use } from './classes';
import { concernLinks, readPreference } from './concerns';
import { invoke } from './dialect';
import type { Jvm, Wanted } from './dialect';
import { optionLinks, optionsObject, takesOptionsObject } from './options';
import { inRole } from './roles';

const METHODS: Partial<Record<OperationName, string>> = { findOne: 'find', dropDatabase: 'drop' };

const VERBOSITIES = {
  queryPlanner: 'QUERY_PLANNER',
  executionStats: 'EXECUTION_STATS',
  allPlansExecution: 'ALL_PLANS_EXECUTIONS',
};

function wantedFor(role: unknown, value: Value): Wanted {
  if (role === 'string' || role === 'documents' || role === 'pipeline') return role;
  if (role === 'hint' && typeOf(value) === 'string') return 'string';
  return role === 'update' && value.kind === 'array' ? 'pipeline' : 'document';
}

function positional(request: Request, jvm: Jvm): Doc[] {
  const { operation, arguments: args } = request;
  const { parameters } = OPERATIONS[operation];
  if (operation === 'insertOne' || operation === 'insertMany') {
    const copies: Copies = {
      plain: (value) => inRole(value, undefined, wantedFor(parameters[0]!.role, value), jvm),
      list: (items) => jvm.list(items),
      ofDocument: (name) => invoke(jvm, jvm.constructorOf('Document'), [name]),
      ofEachDocument: jvm.copies,
    };
    return [insertable(args[0]!, jvm.context, copies)];
  }
  const isFollowed = operation === 'aggregate' || (takesOptionsObject(request) && request.options.length > 0);
  const omitsLast = parameters.at(-1)?.optional && isEmpty(args.at(-1)!) && !isFollowed;
  return (omitsLast ? args.slice(0, -1) : args).map((value, index) =>
    inRole(value, argumentRole(request, index), wantedFor(parameters[index]!.role, value), jvm),
  );
}

function model(request: Request, jvm: Jvm): Doc {
  const { operation } = request;
  const holdsDocument = operation === 'insertOne' || operation === 'replaceOne';
  const start =
    operation === 'createIndex'
      ? jvm.constructorOf('IndexModel')
      : jvm.constructorOf(`${pascalCase(operation)}Model`, holdsDocument ? 'implied' : 'documents');
  return jvm.context.commented(
    request,
    invoke(jvm, start, [...positional(request, jvm), ...optionsObject(request, jvm)]),
  );
}

/** Reading the cursor of such a pipeline would make the driver fetch the whole collection that it wrote. */
export function writesToCollection(call: Call): boolean {
  return !call.explain && writesOutput(call);
}

export const explains = ({ operation }: Call): boolean => operation === 'find' || operation === 'aggregate';

/** What turns the driver's lazy iterable into the call's result. */
function ending(node: Call, collect: boolean, jvm: Jvm): Doc[] {
  if (node.explain)
    return [invoke(jvm, '.explain', [use('ExplainVerbosity', `.${VERBOSITIES[node.explain]}`)])];
  if (writesToCollection(node)) return ['.toCollection()'];
  switch (node.operation) {
    case 'findOne':
      return [jvm.first];
    case 'distinct':
    case 'listCollectionNames':
      return [jvm.toList];
    // Opened here, so that it sees the writes of the statements after it.
    case 'watch':
      return [...(jvm.context.program ? [jvm.asDocuments] : []), '.cursor()'];
    default:
      return collect ? [jvm.toList] : [];
  }
}

function operationLinks(node: Call, jvm: Jvm): Doc[] {
  const { operation, session, requests, concerns } = node;
  const first = session ? [jvm.context.name(session)] : [];
  const args = requests.length
    ? [jvm.list(requests.map((request) => model(request, jvm)))]
    : positional(node, jvm);
  const method = `.${METHODS[operation] ?? operation}`;
  if (takesOptionsObject(node))
    return [invoke(jvm, method, [...first, ...args, ...optionsObject(node, jvm)])];
  switch (operation) {
    case 'runCommand': {
      const preference = concerns.readPreference ? [readPreference(concerns.readPreference, jvm)] : [];
      return [invoke(jvm, method, [...first, ...args, ...preference])];
    }
    case 'distinct':
      return [jvm.distinct([...first, ...args]), ...optionLinks(node, jvm)];
    case 'listCollections':
    case 'listCollectionNames':
      return [
        invoke(jvm, method, first),
        ...args.map((filter) => invoke(jvm, '.filter', [filter])),
        ...optionLinks(node, jvm),
      ];
    default:
      return [invoke(jvm, method, [...first, ...args]), ...optionLinks(node, jvm)];
  }
}

/** With `collect`, a cursor is read into a list. */
export function emitCall(node: Call, collect: boolean, jvm: Jvm): Doc {
  const links = [
    ...(node.operation === 'runCommand' ? [] : concernLinks(node.concerns, jvm)),
    ...operationLinks(node, jvm),
    ...ending(node, collect, jvm),
  ];
  const target = jvm.context.target(node.target);
  return links.length === 1 ? pair(target, links[0]!) : chain(target, links);
}
