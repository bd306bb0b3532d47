// Runs ANTLR's lexer simulator over every state once, at generation time, and writes down the automaton that it
// would otherwise build piece by piece in each process. src/parsers/scanner.ts walks the result.
import { ATNDeserializer, DFA, LexerATNSimulator, PredictionContextCache } from 'antlr4';
import { checkRules, refuseRule } from './lexer-limits.js';

/** ASCII, then one member of each class that scanner.ts sorts the other characters into. */
const CHARACTERS = [...Array(128).keys(), 0xa0, 0x2028, 0xe9, 0x201c];
const FIRST_DIGIT = 0x28;
/** The width of a row in scanner.ts. */
const MAX_CLASSES = 128;

const section = (interp, title) => interp.split(`${title}:\n`)[1].split('\n\n')[0].trim();
const digits = (numbers) =>
  JSON.stringify(String.fromCharCode(...numbers.map((number) => number + FIRST_DIGIT)));

function explore(interp) {
  const atn = new ATNDeserializer().deserialize(JSON.parse(section(interp, 'atn')));
  const ruleNames = section(interp, 'rule names').split('\n');
  checkRules(atn, ruleNames);
  const dfas = atn.decisionToState.map((state, index) => new DFA(state, index));
  const simulator = new LexerATNSimulator(null, atn, dfas, new PredictionContextCache());
  const states = [{ isAcceptState: false }];
  const numberOf = (state) => (states.includes(state) ? states.indexOf(state) : states.push(state) - 1);
  const starts = atn.modeToStartState.map((start) =>
    numberOf(simulator.addDFAState(simulator.computeStartState(null, start))),
  );
  const empty = starts.map((start) => states[start]).find(({ isAcceptState }) => isAcceptState);
  if (empty) refuseRule(ruleNames[atn.ruleToTokenType.indexOf(empty.prediction)], 'matches the empty text');
  const rows = [CHARACTERS.map(() => 0)];
  for (let index = 1; index < states.length; index++) {
    rows.push(
      CHARACTERS.map((character) => {
        const target = simulator.computeTargetState(null, states[index], character);
        return target.configs.items.length ? numberOf(target) : 0;
      }),
    );
  }
  return { starts, rows, accepts: states.map((state) => (state.isAcceptState ? state.prediction : 0)) };
}

/** Merges the states that no input tells apart. State 0 stays the dead one. */
function minimize({ starts, rows, accepts }) {
  const renumber = (keys) => {
    const distinct = [...new Set(keys)];
    return keys.map((key) => distinct.indexOf(key));
  };
  let groups = renumber(accepts);
  for (;;) {
    const finer = renumber(
      rows.map((row, state) => [groups[state], ...row.map((target) => groups[target])].join()),
    );
    if (Math.max(...finer) === Math.max(...groups)) break;
    groups = finer;
  }
  const leaders = [...new Set(groups)].map((group) => groups.indexOf(group));
  return {
    starts: starts.map((state) => groups[state]),
    rows: leaders.map((state) => rows[state].map((target) => groups[target])),
    accepts: leaders.map((state) => accepts[state]),
  };
}

export function lexerTable(interp) {
  const { starts, rows, accepts } = minimize(explore(interp));
  const columns = CHARACTERS.map((_, index) => rows.map((row) => row[index]).join());
  const distinct = [...new Set(columns)];
  if (distinct.length > MAX_CLASSES)
    throw new Error(`the lexer table cannot tell more than ${MAX_CLASSES} classes of character apart`);
  const kept = distinct.map((column) => columns.indexOf(column));
  const modes = section(interp, 'mode names').split('\n');
  return `export const MODES = { ${modes.map((mode, index) => `${mode}: ${starts[index]}`).join(', ')} };
export const AUTOMATON = {
  classes: ${digits(columns.map((column) => distinct.indexOf(column)))},
  accepts: ${digits(accepts)},
  rows: [
${rows.map((row) => `    ${digits(kept.map((index) => row[index]))},`).join('\n')}
  ],
};
`;
}
