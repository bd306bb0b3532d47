import type { Format } from './results';

/** JSON lets these control characters stand as they are, and a terminal would obey them. */
export function safeJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export const jsonFormat: Format = {
  query: (file, query) => `${safeJson({ file, ...query, excerpt: undefined })}\n`,
};
