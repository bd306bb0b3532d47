import { Refusal, refuse } from '../ir/diagnostics';
import { countUses, declaration } from '../ir/statements';
import type { Source } from '../ir/statements';
import { WRAPPER_KEYS } from '../ir/wrapper-keys';
import { isLog } from '../visitors/log/detection';
import { readPasted } from '../visitors/pasted';
import { visitorFor } from './languages';
import { readExactly, readWith } from './reading';
import type { NotedRead } from './reading';

const WRAPPER = new RegExp(`"${WRAPPER_KEYS}"\\s*:`);

const CANDIDATES: Readonly<Record<string, readonly string[]>> = {
  js: ['shell', 'javascript'],
  mjs: ['javascript'],
  cjs: ['javascript'],
  ts: ['javascript'],
  mongodb: ['shell'],
  mongosh: ['shell'],
  py: ['python'],
  json: ['ejson'],
  jsonl: ['ejson'],
  ndjson: ['ejson'],
  ejson: ['ejson'],
};

export function hasWrappers(text: string): boolean {
  return /^\s*[[{"]/.test(text) && WRAPPER.test(text);
}

function attempt(language: string, text: string): NotedRead | Refusal {
  try {
    return readExactly(visitorFor(language), text);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function freeVariables(source: Source): number {
  const statements = source.kind === 'script' ? source.statements : source.values.map(declaration);
  return [...countUses(statements).keys()].filter(({ origin }) => origin === 'free').length;
}

function isSameMeaning(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return Object.is(a, b);
  const [first, second] = [a as Record<string, unknown>, b as Record<string, unknown>];
  // A variable's value is compared where it is declared.
  const skipped = 'origin' in first ? /^value$/ : /^(start|end|comments)$/;
  return Object.keys({ ...first, ...second }).every(
    (key) => skipped.test(key) || isSameMeaning(first[key], second[key]),
  );
}

/** The reader that got furthest knows the language best. Of two that stopped together, it is the one that made sense of more. */
function likeliest(refusals: Refusal[]): Refusal {
  const reached = (refusal: Refusal): number => refusal.reached ?? refusal.at.start;
  const understood = ({ at, code }: Refusal): number =>
    code === 'syntax' || code === 'application-logic' ? at.start : at.end + 1;
  return refusals.toSorted((a, b) => reached(b) - reached(a) || understood(b) - understood(a))[0]!;
}

/** It is never a guess: readers that accept the text must agree. */
function readAgreed(text: string, extension: string): NotedRead {
  const asJson = hasWrappers(text) ? attempt('ejson', text) : undefined;
  if (asJson && !(asJson instanceof Refusal)) return asJson;
  if (asJson && asJson.code !== 'syntax') throw asJson;

  const candidates = Object.hasOwn(CANDIDATES, extension)
    ? CANDIDATES[extension]!
    : ['shell', 'javascript', 'python'];
  const outcomes = candidates.map((language) => ({ language, outcome: attempt(language, text) }));
  const accepted = outcomes.flatMap(({ language, outcome }) =>
    outcome instanceof Refusal
      ? []
      : [{ language, reading: outcome, unknowns: outcome.hasVariables ? freeVariables(outcome.source) : 0 }],
  );
  if (!accepted.length) throw likeliest(outcomes.map(({ outcome }) => outcome as Refusal));

  // One language's constant, such as NaN, is a free variable to another.
  const fewest = Math.min(...accepted.map(({ unknowns }) => unknowns));
  const [first, ...others] = accepted.filter(({ unknowns }) => unknowns === fewest);
  const rival = others.find(({ reading }) => !isSameMeaning(reading.source, first!.reading.source));
  if (rival) {
    const message = `this means one thing in ${first!.language} and another in ${rival.language}; name its language with --from`;
    refuse('ambiguous-language', message, { start: 0, end: 0 });
  }
  return first!.reading;
}

/** Reads text whose language was not named. */
export function readDetected(text: string, filename = ''): NotedRead {
  if (isLog(text)) return readWith(visitorFor('log'), text);
  const ofFile = /\.(\w+)$/.exec(filename)?.[1]?.toLowerCase() ?? '';
  return readPasted(text, ({ text: code, extension }) => {
    if (code !== text && isLog(code)) return readWith(visitorFor('log'), code);
    if (extension === undefined) return readAgreed(code, ofFile);
    try {
      return readAgreed(code, extension);
    } catch (error) {
      // A fence often names the wrong language, such as json for the shell's syntax.
      if (!(error instanceof Refusal) || error.code !== 'syntax') throw error;
      return readAgreed(code, ofFile);
    }
  });
}
