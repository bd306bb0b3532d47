import { argumentRole } from '../../../idioms';
import type { Call, Request } from '../../../ir/calls';
import { refuse } from '../../../ir/diagnostics';
import { OPERATIONS } from '../../../ir/operations';
import { constantCase } from '../../../ir/text';
import type { Value } from '../../../ir/values';
import { typeOf } from '../../../ir/variables';
import { chain, code, pair } from '../../../layout';
import type { Doc } from '../../../layout';
import { givenArguments } from '../../conventions/calls';
import { isOperator } from '../../conventions/conditions';
import { insertable } from '../../conventions/inserts';
import { writesToCollection } from '../../conventions/results';
import { modelOf } from '../../spellings';
import { use } from './classes';
import { concernLinks, readPreference } from './concerns';
import { create, invoke } from './syntax';
import type { Jvm, Wanted } from './syntax';
import { optionLinks, optionsObject, takesOptionsObject } from './options';
import { inRole } from './roles';
import { MODELS } from './spellings';
import { readsEvents } from './survey';
import { typed } from './types';

/** The driver's name for the last verbosity is in the plural. */
export const verbosity = (name: string): string => constantCase(name).replace(/N$/, 'NS');

function wantedFor(role: unknown, value: Value): Wanted {
  if (role === 'string' || role === 'documents' || role === 'pipeline') return role;
  if (role === 'hint' && typeOf(value) === 'string') return 'string';
  return role === 'update' && value.kind === 'array' ? 'pipeline' : 'document';
}

export function positional(request: Request, jvm: Jvm): Doc[] {
  const { operation, arguments: args } = request;
  const { parameters } = OPERATIONS[operation];
  if (operation === 'insertOne' || operation === 'insertMany') {
    return [
      insertable(request, jvm.context, {
        plain: (value, type) => typed(value, type, jvm),
        list: jvm.list,
        ofDocument: (document) => create(jvm, 'Document', [document]),
        ofEachDocument: (list, value) =>
          jvm.copies(isOperator(value, 'choose', 'orElse', 'concatLists', 'as') ? code`(${list})` : list),
      }),
    ];
  }
  const isFollowed = takesOptionsObject(request, jvm) && request.options.length > 0;
  return (isFollowed ? args : givenArguments(request)).map((value, index) =>
    inRole(value, argumentRole(request, index), wantedFor(parameters[index]!.role, value), jvm),
  );
}

export function model(request: Request, jvm: Jvm): Doc {
  const { operation } = request;
  const holdsDocument = operation === 'insertOne' || operation === 'replaceOne';
  const start =
    operation === 'createIndex'
      ? jvm.constructorOf('IndexModel')
      : jvm.constructorOf(modelOf(MODELS, request), holdsDocument ? 'implied' : 'documents');
  return invoke(jvm, start, [...positional(request, jvm), ...optionsObject(request, jvm)]);
}

export const explains = ({ operation }: Call): boolean => operation === 'find' || operation === 'aggregate';

/** What turns the driver's lazy iterable into the call's result. */
function ending(node: Call, collect: boolean, jvm: Jvm): Doc[] {
  if (node.explain)
    return [invoke(jvm, '.explain', [use('ExplainVerbosity', `.${verbosity(node.explain)}`)])];
  if (writesToCollection(node)) return ['.toCollection()'];
  switch (node.operation) {
    case 'findOne':
      // A stream does not tell the server that one document is enough.
      return [...(jvm.hasColdStreams ? ['.limit(1)'] : []), jvm.first];
    case 'distinct':
    case 'listCollectionNames':
      return [jvm.toList];
    // The names come as a stream, and nothing is sent until that is read.
    case 'createIndexes':
      return jvm.hasColdStreams ? [jvm.toList] : [];
    // Opened here, so that it sees the writes of the statements after it.
    case 'watch':
      return [
        ...(readsEvents(jvm.context) ? [jvm.asDocuments] : []),
        ...(jvm.hasColdStreams ? [] : ['.cursor()']),
      ];
    default:
      return collect ? [jvm.toList] : [];
  }
}

function argumentsOf(node: Call, jvm: Jvm): Doc[] {
  if (node.writes) return [jvm.context.name(node.writes)];
  if (!node.requests.length) return positional(node, jvm);
  return [jvm.list(jvm.context.requests(node, (request) => model(request, jvm)))];
}

export function operationLinks(node: Call, args: readonly Doc[], jvm: Jvm): Doc[] {
  const { operation, session, concerns } = node;
  const first = session ? [jvm.context.name(session)] : [];
  if (session && operation === 'estimatedDocumentCount')
    refuse(
      'unsupported-option',
      `the ${jvm.context.title} driver cannot estimate a count in a session`,
      node,
    );
  const method = `.${jvm.context.spelling(node).method}`;
  if (takesOptionsObject(node, jvm))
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
    ...operationLinks(node, argumentsOf(node, jvm), jvm),
    ...ending(node, collect, jvm),
  ];
  const target = jvm.context.target(node.target);
  return links.length === 1 ? pair(target, links[0]!) : chain(target, links);
}
