import { transpile, TranspileError } from '../../../src';
import type { Adapter } from '../adapter';
import { crud } from '../cases/crud';
import { chosenQueries, randomQueries } from '../cases/queries';
import { compilable, runnable } from '../cases/scripts';
import { withClauses } from '../harness/equivalent-forms';
import type { Case } from '../harness/trial';
import { operationsOf } from '../../readers/operations';
import { languageOf } from '../../targets';

interface Form {
  program?: boolean;
  builders?: boolean;
}

/** What differs for a style. */
interface Library extends Pick<Adapter, 'comparable'> {
  /** The input that reads it, where that is not its language. */
  from?: string;
  forms?: Form[];
  /** A snippet with its imports, and with what it takes for granted. */
  around?(snippet: ReturnType<typeof transpile>): string;
}

/** These say that the output does not send just what its input does. */
const DIFFERS = /^(lossy-output|ignored-option)$/;

function written({ text, from, db }: Case, to: string, form: Form) {
  try {
    return transpile(text, { from, to, db, ...form });
  } catch (error) {
    if (error instanceof TranspileError) return undefined;
    throw error;
  }
}

const excused = new Set<Unread>();

/** Each reason why a case does not read back to the same operations, with one such case, and how many do. */
function readBack(language: string, cases: Case[], form: Form, unread: Unread[], library: Library) {
  const { around, comparable = (command) => command } = library;
  const same = (commands) =>
    JSON.stringify((form.builders ? commands.map(withClauses) : commands).map(comparable));
  const failures = new Map<string, string>();
  let count = 0;
  for (const item of cases.filter(({ name }) => new RegExp(process.env.CASES ?? '').test(name))) {
    const output = !item.skip && written(item, language, form);
    const ownWarnings = output
      ? transpile(item.text, { from: item.from, to: 'shell', db: item.db }).warnings
      : [];
    const isNew = ({ message }) => !ownWarnings.some((own) => own.message === message);
    if (!output || output.warnings.some((warning) => DIFFERS.test(warning.code) && isNew(warning))) continue;
    const code = form.program
      ? output.code
      : (around?.(output) ?? [...output.imports, output.code].join('\n'));
    try {
      const [expected, actual] = [
        operationsOf(item.text, item.from, item.db),
        operationsOf(code, library.from ?? languageOf(language), item.db),
      ].map(same);
      const known = unread.find((each) => each.differs && each.code.test(code));
      if (actual === expected) count++;
      else if (known) excused.add(known);
      else failures.set(`${actual} is not ${expected}`, item.name);
    } catch (error) {
      if (!(error instanceof TranspileError)) throw error;
      const known = unread.find((each) => !each.differs && each.code.test(code));
      if (known) excused.add(known);
      else
        failures.set(`${error.message.split(';')[0]}: ${code.split('\n')[error.line - 1].trim()}`, item.name);
    }
  }
  return { failures, count };
}

/** What is known not to read back: the output that matches, and why. */
export interface Unread {
  code: RegExp;
  reason: string;
  /** Set where it is read, but as commands of another form. */
  differs?: boolean;
}

export const PARAMETERS: Unread = {
  code: /"PARAM_/,
  reason: 'a program parses each of its parameters from JSON that exists only at run time',
};

export function testStatementsReadBack(language: string, unread: Unread[], library: Library = {}): void {
  const suites: [string, Case[], string?][] = [
    ['scripts', [...runnable, ...compilable]],
    ['queries', [...chosenQueries, ...randomQueries]],
    ['CRUD tests', crud.cases, crud.missing],
  ];
  describe.each<Form>(library.forms ?? [{}, { program: true }, { builders: true }])(
    `what is written in ${language} with %j reads back`,
    (form) => {
      for (const [title, cases, missing] of suites)
        (missing ? test.skip : test)(`for the ${title}${missing ? `: ${missing}` : ''}`, () => {
          const { failures, count } = readBack(language, cases, form, unread, library);
          expect([...failures].slice(0, 12).map(([why, name]) => `${name}: ${why}`)).toEqual([]);
          if (!process.env.CASES) expect(count).toBeGreaterThan(cases.length * 0.7);
        });
    },
  );

  if (!process.env.CASES)
    test.each(unread)(`some ${language} does not read back, since $reason`, (known) =>
      expect(excused).toContain(known),
    );
}
