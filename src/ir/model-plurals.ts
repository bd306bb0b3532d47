// How Mongoose names the collection of a model, which both reading and writing it must know.

const WITHOUT_PLURAL = new Set(
  `advice cooperation deer digestion energy equipment excretion expertise fish health information justice labour
  machinery media money moose news paper pollution rain rice series sewage sheep species status`.split(/\s+/),
);

/** Each gives how many letters an ending loses and what it gains. The first that matches counts. */
const ENDINGS: readonly (readonly [RegExp, number, string])[] = [
  [/human$/, 0, 's'],
  [/man$/, 2, 'en'],
  [/person$/, 4, 'ople'],
  [/child$/, 0, 'ren'],
  [/^ox$/, 0, 'en'],
  [/^goose$/, 4, 'eese'],
  [/(ax|test|s)is$/, 2, 'es'],
  [/(cact|foc|fung|nucle|octop)us$/, 2, 'i'],
  [/(alias|bus|status|virus|buffalo|potato|tomato|ch|sh|ss|x)$/, 0, 'es'],
  [/[it]um$/, 2, 'a'],
  [/[^f]fe$/, 2, 'ves'],
  [/[lr]f$/, 1, 'ves'],
  [/(qu|[^aeiouy])y$/, 1, 'ies'],
];

/** Mongoose also takes these for an ending in the middle of a name. */
const INNER_IX = /(ind|matr|vert)ix/g;

const LATER_ENDINGS: typeof ENDINGS = [
  [/[lm|]ouse$/, 4, 'ice'],
  [/quiz$/, 0, 'zes'],
  [/[a-rt-z]$/, 0, 's'],
];

function withEnding(word: string, endings: typeof ENDINGS): string | undefined {
  const [, lost, gained] = endings.find(([ending]) => ending.test(word)) ?? [];
  return lost === undefined ? undefined : word.slice(0, word.length - lost) + gained;
}

/** The collection of a model that is given no other. */
export function collectionOfModel(name: string): string {
  if (name === 'system.profile') return name;
  const word = name.toLowerCase();
  if (WITHOUT_PLURAL.has(word)) return word;
  const plural = withEnding(word, ENDINGS) ?? word.replace(INNER_IX, '$1ices');
  return plural === word ? (withEnding(word, LATER_ENDINGS) ?? word) : plural;
}
