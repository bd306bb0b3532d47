import assert from 'node:assert/strict';

const isDocument = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value);

const HAS_TYPE = {
  int: Number.isInteger,
  long: (value) => Number.isInteger(value) || value?.$numberLong !== undefined,
  double: (value) => typeof value === 'number' || value?.$numberDouble !== undefined,
  string: (value) => typeof value === 'string',
  object: isDocument,
  objectId: (value) => value?.$oid !== undefined,
};

/** The matching of MongoDB's unified test format, on plain JSON. Only a root document may have further fields. */
export function assertMatches(actual, expected, path: string, isRoot = true): void {
  const holds = (condition: boolean) =>
    assert(condition, `${path} is ${JSON.stringify(actual)}, and should match ${JSON.stringify(expected)}`);
  if (Array.isArray(expected)) {
    holds(Array.isArray(actual) && actual.length === expected.length);
    expected.forEach((item, index) => assertMatches(actual[index], item, `${path}[${index}]`, false));
  } else if (!isDocument(expected)) {
    holds(actual === expected);
  } else if ('$$exists' in expected) {
    holds((actual !== undefined) === expected.$$exists);
  } else if ('$$type' in expected) {
    holds([expected.$$type].flat().some((type) => HAS_TYPE[type](actual)));
  } else if ('$$unsetOrMatches' in expected) {
    if (actual !== undefined) assertMatches(actual, expected.$$unsetOrMatches, path, isRoot);
  } else {
    holds(isDocument(actual) && (isRoot || Object.keys(actual).every((key) => key in expected)));
    for (const key of Object.keys(expected))
      assertMatches(actual[key], expected[key], `${path}.${key}`, false);
  }
}
