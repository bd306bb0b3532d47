// FUZZ_MINUTES=10 SEED=2 npm run test:drivers -- --testPathPatterns fuzz -t 'random java '   runs one reader for longer.
import { emit, parse, TranspileError } from '../../src';
import { TARGETS } from '../targets';
import { INPUT_LANGUAGES, randomFrom, randomInput } from './fuzz/inputs';
import { missingTool, realParserTakes } from './fuzz/real-parsers';

const MILLISECONDS = Number(process.env.FUZZ_MINUTES ?? 0) * 60_000;
const BATCH = 5000;
/** A function's body is only delimited, unless the script calls it. */
const HAS_MEMBER =
  /[-=]>|\b(class|record|enum|interface|static|void|func|type)\b|\w\s+\w+\([^()]*\)\s*\{|\{\s*\{|(?<!new|return|await|else|throw|\s)(?<=[\w>])\s+\w+\([^()]*\);/;
const HAS_FUNCTION = {
  python: /\bdef\b/,
  java: HAS_MEMBER,
  csharp: HAS_MEMBER,
  go: /\bfunc\b/,
  other: /function|=>|\)\s*\{[^]*\}\s*[,}]/,
};
/** In a transcript, the lines after a prompt's are printed output and not code. */
const HAS_PROMPT = /^\s*[\w.-]*>/m;

/** What the step gives, or undefined where it is refused. Anything else that it throws is a finding. */
function outcome<T>(step: () => T, findings: string[], text: string): T | undefined {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof TranspileError) || !(error.line >= 1 && error.column >= 1)) {
      findings.push(`${JSON.stringify(text)} threw ${error.stack.split('\n').slice(0, 3).join(' ')}`);
    }
    return undefined;
  }
}

function tryBatch(from: string, random, findings: string[]): number {
  const accepted = Array.from({ length: BATCH }, () => randomInput(from, random)).filter((text) => {
    const parsed = outcome(() => parse(text, { from }), findings, text);
    const options = { to: TARGETS[random(TARGETS.length)], program: random(2) > 0, builders: random(2) > 0 };
    const result =
      parsed && outcome(() => emit(parsed, options), findings, `${text} to ${JSON.stringify(options)}`);
    if (result?.code.includes('[object Object]'))
      findings.push(`${JSON.stringify(text)} printed an object to ${options.to}`);
    return parsed;
  });
  const hasFunction = HAS_FUNCTION[from] ?? HAS_FUNCTION.other;
  const judged = accepted.filter((text) => !hasFunction.test(text) && !HAS_PROMPT.test(text));
  const untaken = (texts: string[]) => {
    const isTaken = realParserTakes(from, texts);
    return texts.filter((_, index) => !isTaken[index]);
  };
  // Markdown's backticks may stand around any language.
  for (const text of untaken(untaken(judged).map((text) => text.replace(/^\s*`([^`]*)`\s*$/, '$1'))))
    findings.push(`${JSON.stringify(text)} is not ${from}`);
  return accepted.length;
}

for (const from of INPUT_LANGUAGES) {
  const name = `random ${from} gives a result or a TranspileError, and only real ${from} gives a result`;
  if (missingTool(from)) test.skip(`${name}: ${missingTool(from)} is not installed`, () => {});
  else {
    test(
      name,
      () => {
        const random = randomFrom(Number(process.env.SEED ?? 1));
        const findings: string[] = [];
        const end = Date.now() + MILLISECONDS;
        let [tried, accepted] = [0, 0];
        do {
          accepted += tryBatch(from, random, findings);
          tried += BATCH;
        } while (Date.now() < end && findings.length < 200);
        process.stderr.write(`${from}: ${tried} inputs, ${accepted} accepted\n`);
        expect(accepted).toBeGreaterThan(tried / 20);
        expect(findings.filter((finding) => !finding.endsWith(`is not ${from}`)).slice(0, 10)).toEqual([]);
        expect(findings.toSorted((a, b) => a.length - b.length).slice(0, 30)).toEqual([]);
      },
      MILLISECONDS + 300_000,
    );
  }
}
