/** Evens out what the Extended JSON specification leaves to each driver: digits, padding and order in wrappers. */
function normalised(key: string, value) {
  if (key === '$numberDouble') return Object.is(Number(value), -0) ? '-0' : String(Number(value));
  if (key === '$binary') return { base64: value.base64, subType: parseInt(value.subType, 16) };
  if (key === '$timestamp') return { t: value.t, i: value.i };
  if (key === '$regularExpression')
    return { pattern: value.pattern, options: [...value.options].sort().join('') };
  return value;
}

/** A line of canonical Extended JSON, as plain JSON in one spelling. */
export function readPrinted(line: string) {
  try {
    return JSON.parse(line, normalised);
  } catch {
    throw new Error(`this line is not Extended JSON: ${line}`);
  }
}

/** Equal, in the order of keys too. */
export function assertSame(what: string, actual: unknown, expected: unknown): void {
  const [found, wanted] = [JSON.stringify(actual) ?? 'nothing', JSON.stringify(expected) ?? 'nothing'];
  if (found === wanted) return;
  let at = 0;
  while (found[at] === wanted[at]) at++;
  const near = (text: string) => (at > 200 ? '…' : '') + text.slice(Math.max(0, at - 200), at + 300);
  throw new Error(`${what} differs\nexpected ${near(wanted)}\nreceived ${near(found)}`);
}

/** Canonical Extended JSON with its int32, int64 and double values as plain numbers. */
export function plainNumbers(value: unknown) {
  return JSON.parse(JSON.stringify(value), (key, item) => {
    const digits = item?.$numberInt ?? item?.$numberLong ?? item?.$numberDouble;
    return digits !== undefined && String(Number(digits)) === digits && isFinite(digits)
      ? Number(digits)
      : item;
  });
}

/** A program prints a result as a document, and text as it is. */
export const isText = (line: string) => !line.startsWith('{');

/** What a program printed, a document to a line. A bare number is relaxed Extended JSON, and refused. */
export function printedDocuments(lines: string[]) {
  const documents = lines.map(readPrinted);
  JSON.stringify(documents, (key, value) => {
    if (typeof value === 'number') throw new Error(`"${key}": ${value} is not canonical Extended JSON`);
    return /^\$(timestamp|binary|minKey|maxKey)$/.test(key) ? null : value;
  });
  return documents;
}
