import { transpile, TranspileError } from '../../../src';
import type { Build } from '../../../src/toolchains';
import { comparedBy } from '../adapter';
import { adapterOf } from '../harness/adapters';
import { comparableCommands } from '../harness/comparable';
import { Bundle, type Outcome } from '../harness/programs';
import { onStage } from '../harness/stage';
import { endTransactions } from '../harness/transactions';
import { Data } from './data';
import { difference, repeatable, type Observation } from '../harness/observation';
import { REPAIRS, type Repair } from './repairs';
import { forItsRuntime, Programs, type Slot } from './runtimes';
import { LANES, type Script } from './scripts';

export interface Judgement {
  script: Script;
  outcome: 'agreed' | 'repaired' | 'refused' | 'differed';
  /** The repairs' codes, the refusal, or the difference. */
  detail?: string;
  output?: string;
}

interface Translation {
  output: string;
  warnings: string[];
  repairs: Repair[];
  translated: Slot;
  meant: Slot;
}

interface Prepared {
  script: Script;
  original: Slot;
  translation: Translation | Judgement;
}

type Observe = (slot: Slot) => Promise<Observation & { stderr: string }>;

/** A script that fails in one of these ways was generated wrongly, and proves nothing. */
const UNSOUND =
  /SyntaxError|ReferenceError|NameError|UnboundLocalError|is not a function|constant variable|AttributeError: '(?!NoneType)|unsupported operand/;
/** Scripts also print documents, which each runtime lays out in its own way. */
const SAID = /^step /;
/** The one status that scripts choose. A runtime's own for an error may be any other. */
const CHOSEN_STATUS = 3;

function prepare(script: Script, programs: Programs): Prepared {
  const { from, to, text, databases } = script;
  const original = programs.add(from, forItsRuntime(script, text));
  try {
    const result = transpile(text, { from, to, program: true, db: databases[0] });
    const warnings: string[] = result.warnings.map(({ code }) => code);
    const repairs = REPAIRS.filter(({ code, message = /./ }) =>
      result.warnings.some((warning) => warning.code === code && message.test(warning.message)),
    );
    const meantText = repairs.reduce((sofar, { meant }) => meant?.(sofar, from) ?? sofar, text);
    const meant = meantText === text ? original : programs.add(from, forItsRuntime(script, meantText));
    const translated = programs.add(to, result.code);
    return { script, original, translation: { output: result.code, warnings, repairs, translated, meant } };
  } catch (error) {
    const translation: Judgement =
      error instanceof TranspileError
        ? { script, outcome: 'refused', detail: `${error.code}: ${error.message}` }
        : { script, outcome: 'differed', detail: `the transpiler crashed\n${error.stack}` };
    return { script, original, translation };
  }
}

async function judge({ script, original, translation }: Prepared, run: Observe): Promise<Judgement> {
  const observe: Observe = async (slot) => comparedBy(adapterOf(script.to), await run(slot));
  const expected = await observe(original);
  if (UNSOUND.test(expected.stderr))
    throw new Error(`${script.name} is not a sound script\n${script.text}\n${expected.stderr}`);
  if ('outcome' in translation) return translation;

  const { output, warnings, repairs, translated, meant } = translation;
  if (translated.complaint)
    return {
      script,
      outcome: 'differed',
      detail: `it does not compile\n${translated.complaint.slice(0, 2000)}`,
      output,
    };
  const received = await observe(translated);
  if (!difference(expected, received)) return { script, outcome: 'agreed' };
  const found = difference(meant === original ? expected : await observe(meant), received, repairs);
  if (!found) return { script, outcome: 'repaired', detail: repairs.map(({ code }) => code).join(', ') };
  const notes = Object.entries({
    warnings: warnings.join(', '),
    "the script's error": expected.stderr.trim(),
    "the translation's error": received.stderr.trim(),
  }).flatMap(([label, note]) => (note ? [`${label}: ${note.slice(-600)}`] : []));
  return { script, outcome: 'differed', detail: [found, ...notes].join('\n'), output };
}

function runLane(
  databases: string[],
  cases: Prepared[],
  builds: Record<string, Build>,
): Promise<Judgement[]> {
  return onStage(async ({ client, proxy, uri }) => {
    const env = { MONGODB_URI: uri, TZ: 'Asia/Kathmandu', LC_ALL: 'C.UTF-8' };
    const bundles = new Map(
      Object.entries(builds).map(([language, build]) => [language, new Bundle(build, env)]),
    );
    const data = new Data(client, databases);
    const observe: Observe = async ({ language, index }) => {
      const run = () =>
        bundles
          .get(language)!
          .run(index!)
          .catch((error): Outcome => ({
            failed: true,
            lines: ['step lost: it crashed or hung'],
            stderr: error.message,
          }));
      const [{ failed, status, lines, stderr }, left] = await data.during(run);
      const exchanges = proxy.take();
      await endTransactions(client, exchanges);
      const commands = comparableCommands(exchanges).filter(({ $db }) => $db);
      const printed = lines.filter((line) => SAID.test(line));
      const ending = { failed, status: status === CHOSEN_STATUS ? status : undefined };
      return { ...repeatable({ ...ending, commands, printed, data: left }, Date.now()), stderr };
    };
    try {
      await data.drop();
      const judgements: Judgement[] = [];
      for (const item of cases) judgements.push(await judge(item, observe));
      return judgements;
    } finally {
      for (const bundle of bundles.values()) await bundle.stop();
      await data.drop();
    }
  });
}

/** Runs each script in its own runtime and as a translation. */
export async function judgeScripts(scripts: Script[]): Promise<Judgement[]> {
  const programs = new Programs();
  const cases = scripts.map((script) => prepare(script, programs));
  const builds = await programs.build();
  const lanes = LANES.map((databases) =>
    runLane(
      databases,
      cases.filter(({ script }) => script.databases === databases),
      builds,
    ),
  );
  await Promise.allSettled(lanes);
  return (await Promise.all(lanes)).flat();
}
