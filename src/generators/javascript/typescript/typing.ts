// What TypeScript adds to JavaScript's declarations and calls.
import type { Call } from '../../../ir/calls';
import { OPERATIONS } from '../../../ir/operations';
import { code } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { asserted } from '../../families/ecmascript/breaking';
import { call } from '../../families/ecmascript/literals';
import type { Typing } from '../../families/ecmascript/typing';
import { fromDriver } from '../imports';
import { annotationsOf } from './annotations';
import { typeDoc } from './interfaces';

const annotation = (type: string | undefined): Doc => (type ? code`: ${typeDoc(type)}` : '');

/** The types of these do not depend on the collection's. */
const isUntyped = ({ operation }: Call): boolean =>
  OPERATIONS[operation].access === 'administration' ||
  /^(aggregate|watch|estimatedDocumentCount|listIndexes)$/.test(operation);

/** A change has other fields for each kind of operation, so code that looks into one takes it for a plain document. */
function isLookedInto({ next }: Context): boolean {
  return next?.kind !== 'printResult';
}

export const typing: Typing = {
  annotation,
  declared(variable, { value, code: written }, context) {
    const annotations = annotationsOf(context);
    const type = annotations.ofDeclaration(variable, value);
    // TypeScript would take the variable to keep its first value, as it does not see when a callback runs.
    const isPinned = type?.includes(' | ') && annotations.inference.assignedInCallbacks.has(variable);
    return isPinned ? ['', asserted(written, typeDoc(type!))] : [annotation(type), written];
  },
  undeclared(variable, context) {
    const annotations = annotationsOf(context);
    const isPromised = annotations.inference.assignedInCallbacks.has(variable);
    return code`${isPromised ? '!' : ''}${annotation(annotations.typeOf(variable))}`;
  },
  parameter({ variable, fallback }, context) {
    const type = annotationsOf(context).typeOf(variable);
    return fallback && /^(string|number|boolean)$/.test(type) ? '' : annotation(type);
  },
  result(routine, isAsync, context) {
    const type = annotationsOf(context).resultOf(routine);
    return annotation(isAsync ? `Promise<${type}>` : type);
  },
  parsed(variable, value, context) {
    const type = annotationsOf(context).typeOf(variable);
    return type === 'unknown' ? value : asserted(value, typeDoc(type));
  },
  ofCollection(target, node, context) {
    const name = node && isUntyped(node) ? 'Document' : annotationsOf(context).interfaceOf(target);
    return name === 'Document' ? '' : `<${name}>`;
  },
  ofMethod(node, context) {
    if (node.operation === 'watch') return isLookedInto(context) ? typeDoc('<Document, Document>') : '';
    return annotationsOf(context).findsPlain(node) ? typeDoc('<Document>') : '';
  },
  tag: (name) => asserted(name, code`unknown as ${typeDoc('W')}`),
  readPreference: (args) => fromDriver('ReadPreference', call('new ReadPreference', args)),
};
