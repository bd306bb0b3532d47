// What the table of scripts/lexer-table.js cannot honour. A grammar that uses any of it is refused.
const EOF = -1;
const FIRST_FOREIGN = 0x80;
const CODE_POINTS = 0x110000;

/** The runtime does not export its kinds of transition. */
const TRANSITION = { rule: 3, predicate: 4, action: 6, precedence: 10 };

/** The groups of src/parsers/scanner.ts. A character is in the first that matches. */
const GROUPS = [
  { title: 'line separators', pattern: /[\u2028\u2029]/ },
  { title: 'spaces', pattern: /\s/ },
  // ANTLR's \p{ID_Continue} is that of Unicode 15.0. The scanner's is the engine's, which has only gained letters.
  { title: 'letters', pattern: /\p{ID_Continue}/u, knownToAntlr: 139_419 },
  { title: 'other characters', pattern: /[^]/ },
];

let groupIndexes;

function groupOf(point) {
  groupIndexes ??= Uint8Array.from({ length: CODE_POINTS }, (_, each) => {
    const character = String.fromCodePoint(each);
    return GROUPS.findIndex(({ pattern }) => pattern.test(character));
  });
  return groupIndexes[point];
}

const nameOf = (point) => `U+${point.toString(16).toUpperCase().padStart(4, '0')}`;

/** Says how a set parts two characters that the scanner takes for the same, if it does. */
function splitGroup({ intervals }) {
  if (intervals.every(({ stop }) => stop <= FIRST_FOREIGN)) return undefined;
  const members = new Uint8Array(CODE_POINTS);
  for (const { start, stop } of intervals) members.fill(1, start, stop);
  const tallies = GROUPS.map(() => [{ count: 0 }, { count: 0 }]);
  for (let point = FIRST_FOREIGN; point < CODE_POINTS; point++) {
    const side = tallies[groupOf(point)][members[point]];
    side.count++;
    side.first ??= point;
  }
  for (const [index, { title, knownToAntlr }] of GROUPS.entries()) {
    const sides = tallies[index];
    if (sides.some(({ count }) => count === 0 || count === knownToAntlr)) continue;
    const [one, other] = sides.map(({ first }) => nameOf(first)).sort();
    return `tells ${one} from ${other}, but beyond ASCII all ${title} are alike`;
  }
  return undefined;
}

function faultOf({ serializationType, label }) {
  if (serializationType === TRANSITION.action) return 'has a command or an action';
  if (serializationType === TRANSITION.predicate || serializationType === TRANSITION.precedence)
    return 'has a predicate';
  if (!label) return undefined;
  return label.contains(EOF) ? 'matches EOF' : splitGroup(label);
}

function isRecursive(atn, rule) {
  const called = new Set();
  const addCallsOf = (caller) => {
    for (const state of atn.states.filter((each) => each?.ruleIndex === caller))
      for (const { serializationType, ruleIndex } of state.transitions)
        if (serializationType === TRANSITION.rule) called.add(ruleIndex);
  };
  addCallsOf(rule);
  for (const each of called) addCallsOf(each);
  return called.has(rule);
}

export function refuseRule(name, fault) {
  throw new Error(`the lexer table cannot honour the rule ${name}, which ${fault}`);
}

/** A non-greedy loop passes: ANTLR's simulator settles it while it makes the states. */
export function checkRules(atn, ruleNames) {
  for (const { ruleIndex, transitions } of atn.states.filter(Boolean)) {
    const fault = transitions.map(faultOf).find(Boolean);
    if (fault) refuseRule(ruleNames[ruleIndex], fault);
  }
  for (const [rule, name] of ruleNames.entries())
    if (isRecursive(atn, rule)) refuseRule(name, 'is recursive');
}
