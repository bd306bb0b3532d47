// SCRIPTS=5000 SEED=2 npm run test:drivers -- --testPathPatterns generated-scripts   runs more, and other ones.
import { judgeScripts, type Judgement } from './generated/judge';
import { difference, repeatable } from './harness/observation';
import { SOURCES } from './generated/program';
import { REPAIRS } from './generated/repairs';
import { account, table, writtenIn } from './generated/report';
import { FAMILIES, generateScript, type Family, type Script } from './generated/scripts';
import { adapterOf } from './harness/adapters';
import { runState } from './harness/run-state';
import { record } from './harness/tally';

const { SEED = '1', CASES = '', LANGUAGES, FAILURES = '8', SCRIPTS = process.env.SAMPLE } = process.env;
/** Refusing is always safe, so agreement shows little unless most scripts translate. */
const MAX_REFUSED_SHARE = 0.25;
/** A share of fewer scripts than this is mostly chance. */
const ENOUGH_FOR_A_SHARE = 50;

const { languages, noServer, noMongosh } = runState();

/** Folding is the reader's work and the same for every target, so three targets show it. */
const DEFAULTS: Record<Family, { count: number; targets: readonly string[] }> = {
  folded: { count: 600, targets: SOURCES },
  flow: { count: 216, targets: Object.keys(languages) },
};

function lacking(language: string): string | undefined {
  const driver = languages[language];
  return driver && (driver.missing === undefined ? driver.lacks : driver.missing);
}

const noReference = noServer ?? noMongosh ?? SOURCES.map(lacking).find(Boolean);

/** What the installed driver cannot run. */
function gapOf({ name, text, to }: Script): string | undefined {
  const driver = languages[to];
  const gaps = (driver.missing === undefined && adapterOf(to).skips?.(driver)) || [];
  return gaps.find(({ cases }) => cases.test(`${name}\n${text}`))?.reason;
}

const STATUSES = { agreed: 'passed', repaired: 'passed', refused: 'refused', differed: 'failed' } as const;

function problemsOf(judgements: Judgement[], count: number): string[] {
  const differed = judgements
    .filter(({ outcome }) => outcome === 'differed')
    .sort((a, b) => a.script.text.length - b.script.text.length);
  const problems = differed.slice(0, Number(FAILURES)).map((item) => account(item, SEED, count));
  if (differed.length > 0) problems.unshift(`${differed.length} scripts differed. The shortest come first.`);
  for (const source of SOURCES) {
    const own = writtenIn(source, judgements);
    const refused = own.filter(({ outcome }) => outcome === 'refused').length;
    if (own.length >= ENOUGH_FOR_A_SHARE && refused > own.length * MAX_REFUSED_SHARE)
      problems.push(
        `${refused} of ${own.length} ${source} scripts were refused, over ${MAX_REFUSED_SHARE * 100}%.`,
      );
  }
  return problems;
}

for (const family of FAMILIES) {
  const suite = `generated ${family} scripts`;
  const count = Number(SCRIPTS ?? DEFAULTS[family].count);
  const targets = (LANGUAGES?.split(',') ?? DEFAULTS[family].targets).filter((language) => {
    const reason = noReference ?? lacking(language);
    if (!reason) return true;
    record({ language, suite, status: 'skipped', reason });
    test.skip(`${language} ${suite}: ${reason}`, () => {});
    return false;
  });
  const scripts = Array.from({ length: targets.length > 0 ? count : 0 }, (_, index) =>
    generateScript(family, SEED, index, targets),
  ).filter(({ name }) => new RegExp(CASES).test(name));

  (scripts.length > 0 ? test : test.skip)(
    `a generated ${family} script and its translation send, print and leave the same`,
    async () => {
      const runnable = scripts.filter((script) => {
        const reason = gapOf(script);
        if (reason) record({ language: script.to, suite, status: 'skipped', reason });
        return !reason;
      });
      const judgements = await judgeScripts(runnable);
      process.stderr.write(`\nSeed ${SEED}, ${suite}\n${table(judgements)}\n\n`);
      for (const { script, outcome } of judgements)
        record({ language: script.to, suite, status: STATUSES[outcome] });
      const problems = problemsOf(judgements, count);
      if (problems.length > 0) throw Object.assign(new Error(problems.join('\n\n')), { stack: '' });
    },
    20 * 60_000 + count * 5000,
  );
}

describe('comparing two runs', () => {
  const HOUR = 3_600_000;
  const NOW = Date.UTC(2030, 0, 1);
  const id = (digit) => ({ $oid: (NOW / 1000).toString(16) + digit.repeat(16) });
  const date = (offset) => ({ $date: { $numberLong: String(NOW + offset) } });
  const insert = (document) => ({ insert: 'orders', documents: [document], $db: 'shop' });
  const run = (commands, rest = {}) => repeatable({ failed: false, commands, data: {}, ...rest }, NOW);
  const inserting = (...values) => run(values.map((note) => insert({ note })));
  const cursor = { $match: { qty: { $gte: 1 } } };

  test.each([
    ['other ids', inserting(id('a'), id('b'), id('a')), inserting(id('c'), id('a'), id('c'))],
    ['another reading', inserting(date(-5), date(HOUR - 5)), inserting(date(-9), date(HOUR - 9))],
    ['an _id in another place', run([insert({ a: 1, _id: 1 })]), run([insert({ _id: 1, a: 1 })])],
  ])('accepts %s', (_, expected, received) => {
    expect(difference(expected, received)).toBeUndefined();
  });

  test.each([
    ['two ids for one', inserting(id('a'), id('a')), inserting(id('a'), id('b'))],
    ['one id for two', inserting(id('a'), id('b')), inserting(id('a'), id('a'))],
    ['two readings for one', inserting(date(-5), date(HOUR - 5)), inserting(date(-5), date(HOUR - 4))],
    ['another offset', inserting(date(HOUR)), inserting(date(-HOUR))],
    ['a local time', inserting(date(0)), inserting(date(5.75 * HOUR))],
    ['a write added', inserting(1), inserting(1, 2)],
    ['a write dropped', inserting(1, 2), inserting(1)],
    ['writes in another order', inserting(1, 2), inserting(2, 1)],
    ['a write sent elsewhere', run([insert({})]), run([{ ...insert({}), $db: 'archive' }])],
    ['an $out added', run([]), run([{ aggregate: 'orders', pipeline: [cursor, { $out: 'snapshot' }] }])],
    ['a read added', run([]), run([{ find: 'orders', filter: { qty: 1 } }])],
    ['a read dropped', run([{ aggregate: 'orders', pipeline: [cursor] }]), run([])],
    ['other text', run([], { printed: ['step 1 2'] }), run([], { printed: ['step 1 2.0'] })],
    ['another status', run([], { failed: true, status: 3 }), run([], { failed: true })],
    ['a failure lost', run([], { failed: true }), run([])],
    [
      'other data',
      run([], { data: { 'shop.orders': [{ a: 1 }] } }),
      run([], { data: { 'shop.orders': [] } }),
    ],
  ])('finds %s, whatever the repairs', (_, expected, received) => {
    expect(difference(expected, received, REPAIRS)).toMatch(/differs/);
  });

  test.each([
    ['unread-cursor', run([{ aggregate: 'orders', pipeline: [cursor] }])],
    ['ignored-setup', run([], { failed: true })],
  ])('only %s excuses its difference', (code, received) => {
    const excusing = REPAIRS.filter((repair) => !difference(run([]), received, [repair]));
    expect(excusing.map((repair) => repair.code)).toEqual([code]);
  });

  test('only simplified-print excuses lost text, and only after a failure', () => {
    const excusing = (failed) =>
      REPAIRS.filter(
        (repair) =>
          !difference(run([], { failed, printed: ['step 1'] }), run([], { failed, printed: [] }), [repair]),
      ).map((repair) => repair.code);
    expect(excusing(true)).toEqual(['simplified-print']);
    expect(excusing(false)).toEqual([]);
  });
});
