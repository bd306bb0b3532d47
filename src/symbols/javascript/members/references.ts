import { ofKind } from '../../../evaluator/params';
import { signature } from '../../../evaluator/signatures';
import type { Symbols, TermOf } from '../../../evaluator/vocabulary';
import * as build from '../../../ir/build';
import { fieldOf } from '../../../ir/values';
import { getters, legacy, method, properties } from './folding';

const OTHER_ID = ofKind('other id', 'an ObjectId or a string', 'objectId', 'string', 'null');

export function objectIdMembers({ hex }: TermOf<'objectId'>): Symbols {
  return {
    ...getters({ toHexString: hex, toJSON: hex }),
    ...legacy(properties({ str: hex })),
    getTimestamp: method((site) => build.date(BigInt(`0x${hex.slice(0, 8)}`) * 1000n, site)),
    equals: signature([OTHER_ID], ([other], site) => {
      const digits = other.kind === 'objectId' ? other.hex : other.kind === 'string' ? other.value : '';
      return build.boolean(digits.toLowerCase() === hex, site);
    }),
  };
}

/** A DBRef has become a plain document by now, and is known by its fields. */
export function dbRefMembers(document: TermOf<'document'>): Symbols {
  const [collection, oid, db] = ['$ref', '$id', '$db'].map((key) => fieldOf(document, key));
  if (!collection || !oid) return {};
  const others = document.entries.filter(({ key }) => !/^\$(ref|id|db)$/.test(key));
  return {
    ...properties({ collection, namespace: collection, oid, db, fields: build.document(others, document) }),
    ...legacy(getters({ getCollection: collection, getRef: collection, getId: oid, getDb: db })),
  };
}
