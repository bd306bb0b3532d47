export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Milliseconds a call, over at least `duration`. */
export function time(tool, text, duration) {
  const start = performance.now();
  let calls = 0;
  do {
    const result = tool(text);
    // Reading a character makes the engine finish a string that it has only promised.
    if (!result || (typeof result === 'string' && !result.charCodeAt(result.length >> 1)))
      throw new Error('a tool gave no result');
    calls++;
  } while (performance.now() - start < duration);
  return (performance.now() - start) / calls;
}
