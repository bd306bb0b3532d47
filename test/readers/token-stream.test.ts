import { JsonTokens } from '../../src/parsers/json-tokens';
import { Findings } from '../../src/parsers/token-stream';

test("a stream goes back after ANTLR's prediction has read ahead, and then gives the same tokens", () => {
  const text = '[1, 2, 3]';
  const tokens = new JsonTokens(text, { start: 0, end: text.length }, new Findings());
  const take = (count) => Array.from({ length: count }, () => (tokens.consume(), tokens.LT().text)).join('');
  expect(take(2)).toBe('[1');

  const { index } = tokens;
  tokens.mark();
  expect(take(3)).toBe(',2,');
  tokens.seek(index);
  tokens.release();

  expect([tokens.previous.text, tokens.current.text]).toEqual(['[', '1']);
  expect(take(5)).toBe(',2,3]');
});
