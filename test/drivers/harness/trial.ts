import { createHash } from 'node:crypto';
import { transpile, TranspileError } from '../../../src';
import { build, findDriver, type Driver, type Files } from '../../../src/toolchains';
import type { Adapter, Gap, Snippet } from '../adapter';
import { adapterOf, toolchainOf } from './adapters';
import { runState } from './run-state';
import { record, type Verdict } from './tally';

export interface Case {
  name: string;
  from: 'ejson' | 'shell' | 'javascript' | 'python';
  text: string;
  /** The database for `--program`. */
  db?: string;
  /** The function that is called. */
  entry?: string;
  /** Why no language can run it here. */
  skip?: string;
  /** Why passing proves less than it does for other cases. */
  caveat?: string;
  /** Every driver rejects it, so the transpiler may do so first. */
  invalid?: boolean;
  /** By language, why it may be refused with any code. */
  refusable?: Record<string, string>;
}

export type Translated<C extends Case> = C & Snippet;

const SUITE_TIMEOUT_MS = 20 * 60_000;
const FAILURES_SHOWN = Number(process.env.FAILURES ?? 8);
const drivers = new Map<string, Promise<Driver>>();

const clipped = (text: string) => (text.length > 1500 ? `${text.slice(0, 1500)}…` : text);

/** The cases that CASES and SAMPLE leave. The sample is the same in every run with the same SEED. */
export function chosen<C extends Case>(cases: C[]): C[] {
  const { CASES = '', SAMPLE, SEED = '1' } = process.env;
  const named = cases.filter(({ name }) => new RegExp(CASES).test(name));
  if (!SAMPLE) return named;
  const rank = ({ name }: C) => createHash('sha256').update(`${SEED} ${name}`).digest().readUInt32BE();
  const sample = new Set(named.toSorted((a, b) => rank(a) - rank(b)).slice(0, Number(SAMPLE)));
  return named.filter((item) => sample.has(item));
}

/** One suite of cases in one language. Every case ends with exactly one verdict in the tally. */
export class Trial {
  readonly adapter: Adapter;
  private readonly failures: string[] = [];
  private readonly unjudged = new Set<string>();

  constructor(
    readonly language: string,
    private readonly suite: string,
  ) {
    this.adapter = adapterOf(language);
  }

  /** The cases to run, in the target language. The others are judged here. */
  translate<C extends Case>(
    cases: C[],
    options: { program?: boolean; builders?: boolean } = {},
  ): Translated<C>[] {
    const driver = runState().languages[this.language];
    const skips = (driver.missing === undefined && this.adapter.skips?.(driver)) || [];
    return cases.flatMap((item) => {
      const covers = ({ cases }: Gap) => cases.test(`${item.name}\n${item.text}`);
      const refusalWith = ({ code }: { code: string }) =>
        this.adapter.refusals?.find((refusal) => refusal.code === code && covers(refusal));
      if (item.skip) return this.settle(item, 'skipped', item.skip);
      try {
        const { from, db, entry } = item;
        const { code, imports, warnings } = transpile(item.text, {
          from,
          to: this.language,
          db,
          entry,
          ...options,
        });
        const warned = warnings.map(refusalWith).find(Boolean);
        if (warned) return this.settle(item, 'refused', `${warned.reason} (warning ${warned.code})`);
        const skip = skips.find(covers);
        if (skip) return this.settle(item, 'skipped', skip.reason);
        this.unjudged.add(item.name);
        return [{ ...item, code, imports }];
      } catch (error) {
        if (!(error instanceof TranspileError)) return this.fail(item, String(error.stack));
        if (item.invalid) return this.settle(item, 'passed', 'invalid input, which the transpiler rejects');
        const reason = refusalWith(error)?.reason ?? item.refusable?.[this.language];
        if (reason) return this.settle(item, 'refused', `${reason} (${error.code})`);
        return this.fail(item, `not translated: ${error.code}: ${error.message}`);
      }
    });
  }

  async build(files: Files, strict = true) {
    if (!drivers.has(this.language)) drivers.set(this.language, findDriver(toolchainOf(this.language)));
    return build(await drivers.get(this.language)!, files, { strict });
  }

  /** The case passes unless the check throws. */
  async judge(item: Translated<Case>, check: () => unknown): Promise<boolean> {
    try {
      await check();
      this.settle(item, 'passed', item.caveat);
      return true;
    } catch (error) {
      this.fail(item, `${clipped(error.message)}\n--- output\n${clipped(item.code)}`);
      return false;
    }
  }

  settle({ name }: Case, status: Verdict['status'], reason?: string): [] {
    this.unjudged.delete(name);
    record({ language: this.language, suite: this.suite, status, reason });
    return [];
  }

  private fail(item: Case, problem: string): [] {
    this.failures.push(`=== ${item.name}\n${clipped(item.text)}\n--- problem\n${problem}`);
    return this.settle(item, 'failed');
  }

  async conduct(body: (trial: Trial) => Promise<void>): Promise<void> {
    const problems: string[] = [];
    await body(this).catch((error) => problems.push(error.message));
    if (this.unjudged.size > 0) problems.push(`${this.unjudged.size} cases never ran`);
    this.unjudged.forEach(() => record({ language: this.language, suite: this.suite, status: 'failed' }));
    if (this.failures.length > 0) {
      const names = this.failures.slice(FAILURES_SHOWN, 60).map((failure) => failure.split('\n')[0]);
      problems.push(
        `${this.failures.length} cases failed`,
        ...this.failures.slice(0, FAILURES_SHOWN),
        names.join('\n'),
      );
    }
    if (problems.length > 0) throw Object.assign(new Error(problems.join('\n\n')), { stack: '' });
  }
}

interface Needs {
  /** A server and the whole driver. */
  statements?: boolean;
  /** Why the suite cannot run in any language. */
  missing?: string;
  /** The only languages that the suite applies to. */
  languages?: string[];
}

/** Declares the test `<language> <suite>` for each selected language, skipped where it cannot run. */
export function testEachLanguage<C extends Case>(
  suite: string,
  allCases: C[],
  needs: Needs,
  body: (trial: Trial, cases: C[]) => Promise<void>,
): void {
  const { languages, noServer } = runState();
  const cases = chosen(allCases);
  for (const [language, driver] of Object.entries(languages)) {
    if (needs.languages && !needs.languages.includes(language)) continue;
    const lacking =
      driver.missing === undefined ? needs.statements && (noServer ?? driver.lacks) : driver.missing;
    const reason = needs.missing || lacking || (cases.length === 0 && 'no case is selected');
    if (reason) {
      cases.forEach(() => record({ language, suite, status: 'skipped', reason }));
      test.skip(`${language} ${suite}: ${reason}`, () => {});
    } else {
      const conduct = () => new Trial(language, suite).conduct((trial) => body(trial, cases));
      test(`${language} ${suite}`, conduct, SUITE_TIMEOUT_MS);
    }
  }
}
