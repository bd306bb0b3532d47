import type { Request } from '../../../ir/calls';
import { childrenOf, resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import { code, list } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { isOperator } from '../../conventions/conditions';
import { insertable } from '../../conventions/inserts';
import { enclosed } from '../../expressions';
import { array, call, callWithArrow } from './breaking';
import { methodChain } from './chains';
import { choice } from './flow/syntax';
import { OBJECT } from './literals';
import { isMap } from './options';

const mapAmong = (documents: Value): Value | undefined => childrenOf(resolved(documents)).find(isMap);

const copyOf = (document: Doc): Doc => list(OBJECT, [code`...${document}`]);

/** The document or the list that the Node driver is given to insert. */
export function inserted(request: Request, context: Context): Doc {
  const value = request.arguments[0]!;
  const map = request.operation === 'insertMany' ? mapAmong(value) : [value].find(isMap);
  if (map) {
    const message =
      'only a Map keeps these keys in order, and the driver reports a wrong inserted id for a Map';
    context.warn('target-limit', message, map);
  }
  // Spreading a Map gives an empty object.
  return insertable(request, context, {
    replacesNullId: true,
    list: array,
    ofDocument: (document, each) => (isMap(each) ? call('new Map', [document]) : copyOf(document)),
    ofEachDocument: (documents, each) => {
      const plain = copyOf('document');
      const copy = mapAmong(each) ? choice('document instanceof Map', 'new Map(document)', plain) : plain;
      return methodChain([
        isOperator(each, 'choose', 'orElse') ? code`(${documents})` : documents,
        callWithArrow('.map', 'document', enclosed(copy, 0)),
      ]);
    },
  });
}
