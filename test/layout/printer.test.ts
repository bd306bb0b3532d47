import {
  block,
  chain,
  code,
  commented,
  isTall,
  lines,
  list,
  needs,
  parenthesized,
  print,
} from '../../src/layout';

const SQUARE = { open: '[', close: ']', trailing: true, block: true };
const ROUND = { open: '(', close: ')', hug: 'last' } as const;
const at = (width, doc) => print(doc, { width, indent: '  ' }).text;

test('a list stays on its line while it and what follows it fit', () => {
  const doc = code`x = ${list(SQUARE, ['one', 'two'])};`;
  expect(at(15, doc)).toBe('x = [one, two];');
  expect(at(14, doc)).toBe('x = [\n  one,\n  two,\n];');
});

test('a call hugs a last block, unless an earlier argument could break too', () => {
  const items = list(SQUARE, ['one', 'two']);
  expect(at(12, code`f${list(ROUND, ['a', items])}`)).toBe('f(a, [\n  one,\n  two,\n])');
  expect(at(14, code`f${list(ROUND, [items, items])}`)).toBe('f(\n  [one, two],\n  [one, two]\n)');
});

test('a filled list takes as many items as fit on each line', () => {
  expect(at(10, list({ ...SQUARE, fill: true }, ['1', '2', '3', '4', '5']))).toBe(
    '[\n  1, 2, 3,\n  4, 5,\n]',
  );
});

test('optional brackets appear once, and only around a broken list, whose items may stay together', () => {
  const sum = list({ open: '(', close: ')', separator: '', optional: true, together: true }, [
    'one',
    '+ two',
  ]);
  expect(at(13, code`x = ${sum}`)).toBe('x = one + two');
  expect(at(11, code`x = ${sum}`)).toBe('x = (\n  one + two\n)');
  expect(at(10, code`x = ${parenthesized(sum)}`)).toBe('x = (\n  one\n  + two\n)');
  expect(at(15, code`x = ${parenthesized(sum)}`)).toBe('x = (one + two)');
});

test('a chain breaks before each link, or after the dot where the language needs that', () => {
  expect(at(8, chain('head', ['.a()', '.b()']))).toBe('head\n  .a()\n  .b()');
  expect(at(8, chain('head', ['a()', 'b()'], '.'))).toBe('head.\n  a().\n  b()');
});

test('a comment beside an item waits for its comma, so that it can hide no code', () => {
  const item = commented('one', { above: ['# a'], beside: ' # b', below: ['# c'] });
  expect(at(80, list(SQUARE, [item, 'two']))).toBe('[\n  # a\n  one, # b\n  # c\n  two,\n]');
});

test('a blank line in a block has no indentation', () => {
  expect(at(80, block('{', [lines(['a', '', 'b'])], '}'))).toBe('{\n  a\n\n  b\n}');
});

test('only what is printed is imported', () => {
  const [used] = [needs('used', 'a'), needs('unused', 'b')];
  expect([...print(list(SQUARE, [used]), { width: 80, indent: ' ' }).needed]).toEqual(['used']);
});

test.each([
  ['a list that fits', list(SQUARE, ['one'])],
  ['a list that does not', code`x = ${list(SQUARE, ['one', 'two'])};`],
  ['long text', needs('a', 'no place to break this')],
  ['a block', block('{', ['a'], '}')],
  ['a comment beside', commented('a', { above: [], beside: ' // b', below: [] })],
  ['a comment above', commented('a', { above: ['// b'], below: [] })],
])('whether %s is tall is known without printing it', (_, doc) =>
  expect(isTall(doc, 12)).toBe(at(12, doc).includes('\n')),
);

test('a chain that hugs stays on its line only where its last link breaks braces anyway', () => {
  const fields = (...items) => code`.add(${list({ open: '{', close: '}' }, items)})`;
  const calls = (link) => chain('db', ['.get()', link], '', { hug: true });
  expect(at(16, calls(fields('one', 'a')))).toBe('db\n  .get()\n  .add({one, a})');
  expect(at(16, calls(fields('one', 'three')))).toBe('db.get().add({\n  one,\n  three\n})');
});
