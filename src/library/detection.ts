import { Refusal, refuse } from '../ir/diagnostics';
import type { InputReader, ReaderOptions } from '../ir/meaning';
import { NOWHERE } from '../ir/node';
import { declaration } from '../ir/statements';
import type { Source } from '../ir/statements';
import { lookUp } from '../ir/tables';
import { countUses } from '../ir/uses';
import { WRAPPER_KEYS } from '../ir/wrapper-keys';
import { readPasted } from '../pasted';
import { extensionFor } from '../pasted/fences';
import { outline } from '../pasted/outline';
import { agree, sendsPartOf } from './agreement';
import { readExactly, readWith } from './interpretation';
import type { Interpretation } from './interpretation';
import type { LanguageSet } from './languages';

const WRAPPER = new RegExp(`"${WRAPPER_KEYS}"\\s*:`);

const CANDIDATES: Readonly<Record<string, readonly string[]>> = {
  js: ['shell', 'javascript'],
  mjs: ['javascript'],
  cjs: ['javascript'],
  ts: ['typescript'],
  mongodb: ['shell'],
  mongosh: ['shell'],
  py: ['python'],
  json: ['ejson'],
  jsonl: ['ejson'],
  ndjson: ['ejson'],
  ejson: ['ejson'],
};

const USUAL_CANDIDATES = ['shell', 'javascript', 'python'];

/** An extension is a hint, which counts only where the transpiler has a language that it points to. */
function candidatesFor(languages: LanguageSet, extension: string): readonly string[] {
  const nextBest = extension === 'ts' ? ['javascript'] : [];
  for (const names of [lookUp(CANDIDATES, extension) ?? [], nextBest, USUAL_CANDIDATES]) {
    const given = names.filter((name) => languages.hasInput(name));
    if (given.length) return given;
  }
  if (!languages.inputs.length) refuse('unknown-language', 'this transpiler has no input language', NOWHERE);
  return languages.inputs.map(({ name }) => name);
}

export function hasWrappers(text: string): boolean {
  return /^\s*[[{"]/.test(text) && WRAPPER.test(text);
}

function attempt(reader: InputReader, text: string, options?: ReaderOptions): Interpretation | Refusal {
  try {
    return readExactly(reader, text, options);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function freeVariables(source: Source): number {
  const statements = source.kind === 'script' ? source.statements : source.values.map(declaration);
  return [...countUses(statements).keys()].filter(({ origin }) => origin === 'free').length;
}

/** The reader that got furthest knows the language best. Of two that stopped together, it is the one that made sense of more. */
function likeliest(refusals: Refusal[]): Refusal {
  const reached = (refusal: Refusal): number => refusal.reached ?? refusal.at.start;
  const understood = ({ at, code }: Refusal): number =>
    code === 'syntax' || code === 'application-logic' ? at.start : at.end + 1;
  return refusals.toSorted((a, b) => reached(b) - reached(a) || understood(b) - understood(a))[0]!;
}

/** mongosh takes these too, but hardly anyone writes them there. */
const SIGN_OF_NODE = /\bawait\b|\brequire\(|^[ \t]*(?:import|export)\b/m;
const IS_A_MODULE = /^[ \t]*(?:import|export)\b/m;
/** The refusals which say that the text is in another language, and not that it cannot be translated. */
const RULES_OUT = /^(syntax|unknown-name|unsupported-operation)$/;

/** The refusals which no other language could make good. */
const IS_FINAL = /^(ambiguous-language|limit-exceeded|truncated-query)$/;

/** Of readers that agree, the first gives the warnings. */
function ordered(candidates: readonly string[], isLikeNode: boolean, isModule: boolean): readonly string[] {
  if (!isLikeNode || !candidates.includes('javascript')) return candidates;
  return [
    'javascript',
    ...candidates.filter((name) => name !== 'javascript' && !(isModule && name === 'shell')),
  ];
}

/**
 * For text with no sign of Node. It is a shell's if Node's driver has dropped or ignores a part of it, or if the two
 * differ only in the use of results, which without await are promises to Node.
 */
const yieldsToShell = (node: Interpretation, shell: Interpretation): boolean =>
  node.notices.some(({ code }) => code === 'legacy-operation' || code === 'ignored-option') ||
  sendsPartOf(node.source, shell.source);

function refuseAmbiguity(language: string, rival: string): never {
  return refuse(
    'ambiguous-language',
    `this means one thing in ${language} and another in ${rival}; name its language with --from`,
    NOWHERE,
  );
}

/** Readers that accept the text must agree. */
function readAgreed(
  languages: LanguageSet,
  text: string,
  extension: string,
  options?: ReaderOptions,
): Interpretation {
  const asJson =
    languages.hasInput('ejson') && hasWrappers(text)
      ? attempt(languages.readerFor('ejson'), text, options)
      : undefined;
  if (asJson && !(asJson instanceof Refusal)) return asJson;
  if (asJson && asJson.code !== 'syntax') throw asJson;

  const code = SIGN_OF_NODE.test(text) ? outline(text).code : '';
  const isLikeNode = SIGN_OF_NODE.test(code);
  const candidates = ordered(candidatesFor(languages, extension), isLikeNode, IS_A_MODULE.test(code));
  const refusals: Refusal[] = [];
  /** Node's refusal of text that looks like Node's. */
  let doubt: Refusal | undefined;
  // Only the best reading so far is held, as a large one takes half the heap.
  let best: { language: string; meaning: Interpretation; unknowns: number; rival?: string } | undefined;
  for (const language of candidates) {
    // These two differ only in their drivers' methods.
    const values =
      language === 'javascript' && best?.meaning.source.kind === 'values' && best.meaning.source.values;
    // A function that the shell takes for the server's code may yet be one that uses Mongoose.
    if (values && values[0]?.kind !== 'code') continue;
    const meaning = attempt(languages.readerFor(language), text, options);
    if (values && (meaning instanceof Refusal || !meaning.isUnmistakable)) continue;
    if (meaning instanceof Refusal) {
      refusals.push(meaning);
      if (language === 'javascript' && isLikeNode && !RULES_OUT.test(meaning.code)) doubt = meaning;
      continue;
    }
    if (meaning.isUnmistakable) return meaning;
    if (language === 'javascript' && best?.language === 'shell' && yieldsToShell(meaning, best.meaning))
      continue;
    // One language's constant, such as NaN, is a free variable to another.
    // Operations in a row that are not awaited are a shell's, if a shell takes them.
    const races = meaning.notices.some(({ code }) => code === 'unawaited-operation');
    const unknowns = (meaning.hasVariables ? freeVariables(meaning.source) : 0) + Number(races) / 2;
    if (!best || unknowns < best.unknowns) best = { language, meaning, unknowns };
    else if (unknowns === best.unknowns && !agree(meaning.source, best.meaning.source))
      best.rival ??= language;
  }
  if (!best) throw likeliest(refusals);
  if (doubt && best.language === 'shell') throw doubt;
  if (best.rival) refuseAmbiguity(best.language, best.rival);
  return best.meaning;
}

function readUsual(
  languages: LanguageSet,
  text: string,
  ofFile: string,
  options?: ReaderOptions,
): Interpretation {
  const recognizing = (code: string): InputReader | undefined =>
    languages.inputs.find(({ recognizes }) => recognizes?.(code))?.reader;
  const ofText = recognizing(text);
  if (ofText) return readWith(ofText, text, options);
  return readPasted(text, ({ text: code, extension }) => {
    const ofCode = code !== text && recognizing(code);
    if (ofCode) return readWith(ofCode, code, options);
    if (extension === undefined) return readAgreed(languages, code, ofFile, options);
    try {
      return readAgreed(languages, code, extension, options);
    } catch (error) {
      // A fence often names the wrong language, such as json for the shell's syntax.
      if (!(error instanceof Refusal) || error.code !== 'syntax') throw error;
      return readAgreed(languages, code, ofFile, options);
    }
  });
}

/** The languages that a file's extension or the code itself points to. `usual` is why the others refused it. */
function readHinted(
  languages: LanguageSet,
  text: string,
  extension: string,
  usual: Refusal,
  options?: ReaderOptions,
): Interpretation {
  const named = languages.inputs.filter(({ hints }) => hints?.extension === extension);
  const { code } = outline(text);
  const candidates = named.length ? named : languages.inputs.filter(({ hints }) => hints?.signs.test(code));
  const readings = candidates.map(({ name, reader }) => ({ name, meaning: attempt(reader, text, options) }));
  const accepted = readings.filter(
    (each): each is { name: string; meaning: Interpretation } => !(each.meaning instanceof Refusal),
  );
  // TypeScript's signs, such as `as` and type arguments, are C#'s and Java's too, and theirs are the surer.
  const [first, ...others] =
    accepted.length > 1 ? accepted.filter(({ name }) => name !== 'typescript') : accepted;
  if (!first)
    throw likeliest([...readings.map(({ meaning }) => meaning as Refusal), ...(named.length ? [] : [usual])]);
  const rival = others.find(({ meaning }) => !agree(meaning.source, first.meaning.source));
  return rival ? refuseAmbiguity(first.name, rival.name) : first.meaning;
}

/** Reads text whose language was not named. */
export function readDetected(
  languages: LanguageSet,
  text: string,
  filename = '',
  options?: ReaderOptions,
): Interpretation {
  const ofFile = extensionFor(/\.(\w+)$/.exec(filename)?.[1] ?? '');
  try {
    return readUsual(languages, text, ofFile, options);
  } catch (usual) {
    if (
      !(usual instanceof Refusal) ||
      IS_FINAL.test(usual.code) ||
      !languages.inputs.some(({ hints }) => hints)
    )
      throw usual;
    return readPasted(text, ({ text: code, extension = ofFile }) =>
      readHinted(languages, code, extension, usual, options),
    );
  }
}
