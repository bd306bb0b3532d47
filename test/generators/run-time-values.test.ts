import { toBSON } from '../../src';
import { now } from '../../src/ir/build';
import type { Value } from '../../src/ir/values';
import { AT, call, declared, list, parsed, record, result, use, written } from './ir';

describe('a time that is an offset from a variable', () => {
  const [variable, declaration] = declared('start', now(0, AT));
  const week: Value = { kind: 'dateFrom', variable, offset: -7 * 864e5, ...AT };
  const count: Value = { kind: 'millisecondsFrom', variable, offset: 5, ...AT };
  const script = [declaration, call('insertOne', [record({ week, count })])];

  test.each([
    ['shell', 'new Date(start.getTime() - 7 * 24 * 60 * 60 * 1000)', 'start.getTime() + 5'],
    ['javascript', 'new Date(start.getTime() - 7 * 24 * 60 * 60 * 1000)', 'start.getTime() + 5'],
    ['python', 'start - timedelta(days=7)', 'float(int(DatetimeMS(start)) + 5)'],
    ['ruby', 'start - 7 * 24 * 60 * 60', '(start.to_r * 1000 + 5).floor.to_f'],
    ['php', "$start->toDateTime()->modify('-7 days')", '(float) (string) $start + 5'],
    ['java', 'Date.from(start.toInstant().minus(Duration.ofDays(7)))', '(double) (start.getTime() + 5L)'],
    ['kotlin', 'Date.from(start.toInstant().minus(Duration.ofDays(7)))', '(start.time + 5L).toDouble()'],
    ['csharp', 'start.AddDays(-7)', '(double)BsonUtils.ToMillisecondsSinceEpoch(start) + 5'],
    ['go', 'start.UTC().AddDate(0, 0, -7)', 'float64(start.UnixMilli() + 5)'],
    ['rust', 'start.saturating_add_millis(-7 * 24 * 60 * 60 * 1000)', '(5).timestamp_millis() as f64'],
    ['c', 'BCON_DATE_TIME(start - 604800000 /* 7 days */)', 'BCON_DOUBLE(start + 5)'],
    ['cpp', 'b_date{start.value - std::chrono::hours{7 * 24}}', '<double>(start.to_int64() + 5)'],
  ])('in %s, does not read the clock again', (to, date, milliseconds) => {
    const { code } = written(script, { to });
    expect(code).toContain(date);
    expect(code).toContain(milliseconds);
  });

  test('Extended JSON cannot hold it', () =>
    expect(() => written(script, { to: 'ejson' })).toThrow('cannot express the current time'));

  test('toBSON reads the clock once for the variable', () => {
    let clock = 1e12;
    const spy = jest.spyOn(Date, 'now').mockImplementation(() => (clock += 1000));
    const [, last] = declared('times', list(use(variable), week, count, use(variable)));
    const [first, earlier, number, again] = (toBSON(parsed([declaration, last])) as Date[]).map(Number);
    spy.mockRestore();
    expect([earlier - first, number - first, again - first]).toEqual([-7 * 864e5, 5, 0]);
  });
});

describe("a result's field", () => {
  const variable = result('found', 'optionalDocument');
  const code = (to: string, ifMissing: 'null' | 'error') => {
    const field: Value = { kind: 'field', variable, path: ['a', 'b'], ifMissing, ...AT };
    const deletion = call('deleteMany', [record({ b: field })]);
    return written([call('findOne', [record()], { variable }), deletion, deletion], { to }).code;
  };

  test.each([
    ['shell', 'deleteMany({ b: found.a.b })', 'if (!Object.hasOwn(found.a, "b")) {'],
    ['javascript', 'deleteMany({ b: found.a.b })', 'if (!Object.hasOwn(found.a, "b")) {'],
    ['python', 'found["a"].get("b")', 'found["a"]["b"]'],
    ['ruby', "found.fetch('a').fetch('b', nil)", "found.fetch('a').fetch('b')"],
    ['php', "$found['a']['b'] ?? null", "if (! $found['a']?->offsetExists('b')) {"],
    ['java', 'found.get("a", Document.class).get("b")', '.containsKey("b")) {'],
    ['kotlin', '(checkNotNull(found)["a"] as Document)["b"]', 'as Document).getValue("b")'],
    ['csharp', 'found["a"].AsBsonDocument.GetValue("b", BsonNull.Value)', 'found["a"]["b"]'],
    ['go', 'Value: foundAFields["b"]', 'errors.New("found.a.b is missing")'],
    ['rust', '.get_document("a")?.get("b")', '.get("b").ok_or("found has no field a.b")?'],
    ['c', 'find_or_null(&found_b, "b");', '!bson_iter_find(&found_b, "b")'],
    [
      'cpp',
      'value_or_null(found.value()["a"].get_document().value["b"])',
      'found.value()["a"]["b"].get_value()',
    ],
  ])('in %s, is null or an error when it is missing, as in the input', (to, lenient, strict) => {
    expect(code(to, 'null')).toContain(lenient);
    expect(code(to, 'null')).not.toContain(strict);
    expect(code(to, 'error')).toContain(strict);
  });

  test.each(['javascript', 'php', 'java'])('in %s, is checked only once', (to) =>
    expect(code(to, 'error').match(/throw new/g)).toHaveLength(1),
  );
});
