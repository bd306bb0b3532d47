// Finds what Mongoose would change in a call, with a schema that asks for no change.
import type { Call, Option, Request } from '../../../ir/calls';
import { OPERATIONS } from '../../../ir/operations';
import { valuesOf } from '../../../ir/statements';
import { fieldOf, resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { heldType } from '../../../ir/variables';
import { mapArguments } from '../../conventions/calls';
import { needsMap } from '../../families/ecmascript/literals';
import { inspectFilter } from './filters';
import { Inspection } from './inspection';
import type { Origins } from './origins';
import { inspectDocument, inspectDocuments, inspectPipeline, inspectUpdate } from './writes';

/** Mongoose's copies leave these out, or take them for a sign of its own classes. */
const isSpecial = (key: string): boolean => key in Object.prototype || /^(prototype|toBSON|\$__)$/.test(key);

/** Everything but a pipeline is copied, which a Map and a Symbol do not come through. */
function inspectCopy(value: Value, inspection: Inspection): void {
  inspection.deep(value, 'copy', (part) =>
    inspection.rewrites(
      part.kind === 'symbol' ||
        (part.kind === 'document' && (needsMap(part) || part.entries.some(({ key }) => isSpecial(key)))),
    ),
  );
}

/** A direction must be the number 1 or -1 itself. */
function inspectSort(sort: Value, inspection: Inspection): void {
  for (const { key, value } of inspection.entries(sort, 'sort', (at) => inspection.doubt(at))) {
    const direction = resolved(value);
    inspection.rewrites(!key || (direction.kind === 'int32' && Math.abs(direction.value) !== 1));
    if (direction.kind === 'document') inspection.rewrites(!fieldOf(direction, '$meta'));
    else inspection.number(value);
  }
}

function inspectOption({ name, value }: Option, { operation }: Request, inspection: Inspection): void {
  if (name === 'sort') inspectSort(value, inspection);
  // A sign before a field's name chooses whether it is shown.
  if (name === 'projection')
    for (const field of inspection.entries(value, name))
      inspection.rewrites(/^[+-]/.test(field.key) || resolved(field.value).kind === 'null');
  if (operation === 'aggregate') return;
  // A list is spread over the arguments of the query's method.
  if (name === 'comment') inspection.rewrites(/^(array|documents)$/.test(heldType(value)));
  // False is left out, and the server's default is true.
  if (name === 'allowDiskUse')
    inspection.rewrites(inspection.origins.of(value).some((each) => each.kind !== 'boolean' || !each.value));
}

function inspectRequest(request: Request, inspection: Inspection): void {
  const writes = OPERATIONS[request.operation].access === 'write';
  const [first] = request.arguments;
  for (const value of valuesOf(request))
    if (request.operation !== 'aggregate' || value !== first) inspectCopy(value, inspection);
  for (const option of request.options) inspectOption(option, request, inspection);
  mapArguments(request, (value, { role }) => {
    if (role === 'filter') inspectFilter(value, writes, inspection);
    if (role === 'update') inspectUpdate(request, inspection);
    if (role === 'document' || role === 'replacement') inspectDocument(value, inspection);
    if (role === 'documents') inspectDocuments(value, inspection);
    if (role === 'pipeline') inspectPipeline(value, inspection);
  });
}

/** A model saves a document with no options but a session and the `w` of a write concern. */
function takesOptions(call: Call): boolean {
  const { journal, wtimeoutMS } = call.concerns.writeConcern ?? {};
  return (
    call.operation !== 'insertOne' ||
    (!call.options.length && journal === undefined && wtimeoutMS === undefined)
  );
}

export const requestsOf = (call: Call, origins: Origins): Request[] => [
  call,
  ...call.requests,
  ...(call.writes ? origins.requestsIn(call.writes) : []),
];

export function inspect(call: Call, origins: Origins): Inspection {
  const inspection = new Inspection(origins);
  inspection.rewrites(!takesOptions(call));
  for (const request of requestsOf(call, origins)) inspectRequest(request, inspection);
  // Where the driver stops at an empty list, Mongoose sends nothing and goes on.
  if (call.writes)
    inspection.doubt({ kind: 'variable', variable: call.writes, start: call.start, end: call.end });
  return inspection;
}
