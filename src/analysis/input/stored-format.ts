import { z } from 'zod';

const SHOWN_LENGTH = 40;

// Each schema's message says what a field must be.
export const text = z.string('text');
export const number = z.number('a number');
export const boolean = z.boolean('true or false');
/** Commits and versions are often written as numbers. */
export const name = z.union([z.string(), z.number().transform(String)], 'text or a number');

/** Fields that a later release or another tool added are kept. */
export function object<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$loose> {
  return z.looseObject(shape, 'an object');
}

/** Other tools write null or an empty text for what they do not know. */
export function optional<Value>(schema: z.ZodType<Value>): z.ZodOptional<z.ZodType<Value | undefined>> {
  return z
    .preprocess((value) => (value === null || value === '' ? undefined : value), schema.optional())
    .optional();
}

/** Checks the version first, since a later format may differ in any other field. */
export function readStored<Content>(value: unknown, schema: z.ZodType<Content>, version: number): Content {
  const found = (value as { formatVersion?: unknown } | null)?.formatVersion;
  if (typeof found === 'number' && found > version) {
    throw new Error(
      `its formatVersion is ${found}, and this release reads up to ${version}. Upgrade bson-transpile.`,
    );
  }
  const { data, error } = schema.safeParse(value, { reportInput: true });
  if (!error) return data;
  const { path, message, input } = error.issues[0]!;
  const field = path.length > 0 ? `"${z.core.toDotPath(path)}"` : 'it';
  if (input === undefined) throw new Error(`${field} is missing.`);
  throw new Error(`${field} must be ${message}, not ${JSON.stringify(input).slice(0, SHOWN_LENGTH)}.`);
}
