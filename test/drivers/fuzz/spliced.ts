// Random Java, C# and Go: a text that a real driver takes, with parts of other such texts in the place of its own.
import { inputSuites } from '../cases/inputs';
import { pasted } from '../cases/inputs/texts';

const TOKEN = /"(?:\\.|[^"\\\n])*"|[\w$.]*\w|\S/g;
const ODD_VALUES = [
  'null',
  'nil',
  'x',
  'x.y',
  '1',
  '-1',
  '0.5',
  '""',
  '"a"',
  'true',
  'db',
  '(x)',
  'x + 1',
  '!x',
  'x[0]',
];

interface Sample {
  text: string;
  /** Where each argument, element or field's value stands. */
  parts: [start: number, end: number][];
  /** Where each name of a method or a member stands. */
  members: [start: number, end: number][];
}

function sampleOf(text: string): Sample {
  const parts: Sample['parts'] = [];
  const starts: number[] = [];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const start = starts.length && /^[,)\]}]$/.test(token) ? starts.pop() : undefined;
    if (start !== undefined && text.slice(start, index).trim()) parts.push([start, index]);
    if (/^[([{]$/.test(token) || (token === ',' && start !== undefined)) starts.push(index + 1);
  }
  const members = [...text.matchAll(/(?<=\.)[a-zA-Z]\w*/g)].map(({ 0: name, index }): [number, number] => [
    index,
    index + name.length,
  ]);
  return { text, parts, members };
}

const SAMPLES = new Map<string, Sample[]>();
for (const { language, texts } of inputSuites)
  SAMPLES.set(language, [...(SAMPLES.get(language) ?? []), ...texts.map(pasted).map(sampleOf)]);

export const SPLICED_LANGUAGES = [...SAMPLES.keys()];

export function splicedInput(from: string, random: (below: number) => number): string {
  const pick = <T>(items: T[]): T => items[random(items.length)];
  const samples = SAMPLES.get(from);
  const pieceOf = (kind: 'parts' | 'members', sample = pick(samples)) =>
    sample[kind].length ? sample.text.slice(...pick(sample[kind])) : 'x';
  let text = random(5) ? pick(samples).text : pieceOf('parts');
  for (let splices = random(3); splices > 0; splices--) {
    const kind = random(4) ? 'parts' : 'members';
    const places = sampleOf(text)[kind];
    if (!places.length) break;
    const [start, end] = pick(places);
    text =
      text.slice(0, start) +
      (kind === 'parts' && !random(3) ? pick(ODD_VALUES) : pieceOf(kind)) +
      text.slice(end);
  }
  return text;
}
