import { Binary, calculateObjectSize, ObjectId } from 'bson';
import { notTranslatable, TRANSLATABLE } from '../../ir/application-logic';
import { toBsonValue } from '../../ir/bson-values';
import { excerpt, refuse } from '../../ir/diagnostics';
import { childrenOf, resolved, someValue } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { Variable, VariableType } from '../../ir/variables';
import type { Random } from './random';

/** What one stream of draws remembers. */
export interface Drawing {
  readonly random: Random;
  /** Each collection's documents, those that `sequence("name")` has numbered included. */
  readonly counts: Map<string, number>;
  /** The collection whose documents are being drawn. */
  readonly filling?: string;
  /** How many numbers each plain `sequence()` has given. */
  readonly sequences: Map<object, number>;
}

/** A value with distributions in it. */
export interface Template {
  /** `documents` is an array of documents. */
  readonly type: VariableType;
  /** About the most bytes of BSON that a draw takes. */
  readonly bytes: number;
  /** The greatest number that a draw gives, where that is known. */
  readonly max?: number;
  /** A value as the `bson` package takes it. */
  draw(drawing: Drawing): unknown;
}

/** The reader leaves a variable where a distribution was called. */
export const DISTRIBUTED = new WeakMap<Variable, Template>();

/** A type byte, a short key and a length. */
export const ELEMENT_BYTES = 12;

export const seededObjectId: Template = {
  type: 'objectId',
  bytes: 12,
  draw: ({ random }) => new ObjectId(random.bytes(12)),
};

const seededUuid: Template = {
  type: 'binary',
  bytes: 21,
  draw({ random }) {
    const bytes = random.bytes(16);
    bytes[6] = (bytes[6]! & 0x0f) | 0x40;
    bytes[8] = (bytes[8]! & 0x3f) | 0x80;
    return new Binary(bytes, Binary.SUBTYPE_UUID);
  },
};

export function documentOf(fields: readonly (readonly [string, Template])[]): Template {
  return {
    type: 'document',
    bytes: fields.reduce((sum, [key, { bytes }]) => sum + Buffer.byteLength(key) + 2 + bytes, 5),
    draw(drawing) {
      const document = new Map<string, unknown>();
      for (const [key, field] of fields) document.set(key, field.draw(drawing));
      return document;
    },
  };
}

export function arrayType(elements: readonly Template[]): VariableType {
  return elements.every(({ type }) => type === 'document') ? 'documents' : 'array';
}

function constant(value: Value): Template {
  const drawn = toBsonValue(value);
  const bytes = calculateObjectSize({ '': drawn }) - calculateObjectSize({ '': null });
  const max = value.kind === 'int32' ? value.value : undefined;
  return { type: value.kind as VariableType, bytes, max, draw: () => max ?? drawn };
}

/** A harness would time the expression, and what it gives could not be checked before the run. */
export function refuseComputed(value: Value): void {
  if (value.kind !== 'computed') return childrenOf(value).forEach(refuseComputed);
  const isRandom = someValue(value, (part) => part.kind === 'computed' && part.operator === 'random');
  const message = isRandom ? `Math.random has no seed; ${TRANSLATABLE}` : notTranslatable('this expression');
  refuse('application-logic', message, value);
}

export function templateOf(written: Value): Template {
  const value = resolved(written);
  switch (value.kind) {
    case 'document':
      return documentOf(value.entries.map((entry) => [entry.key, templateOf(entry.value)]));
    case 'array': {
      const elements = value.elements.map(templateOf);
      return {
        type: arrayType(elements),
        bytes: elements.reduce((sum, { bytes }) => sum + ELEMENT_BYTES + bytes, 5),
        draw: (drawing) => elements.map((element) => element.draw(drawing)),
      };
    }
    case 'variable':
      return (
        DISTRIBUTED.get(value.variable) ??
        refuse(
          'free-variable',
          `${value.variable.name} is not defined; a template sees no parameters, and its text needs quotes inside YAML's own, as in '${excerpt(value.variable.name)}'`,
          value,
        )
      );
    case 'newObjectId':
      return seededObjectId;
    case 'newUuid':
      return seededUuid;
    case 'now':
    case 'nowMilliseconds':
      return refuse('invalid-value', 'the current time would differ between runs; use date(from, to)', value);
    default:
      refuseComputed(value);
      return constant(value);
  }
}
