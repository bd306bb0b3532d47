// `fmt`, `log` and the other ways in which a program makes text and shows it.
import { failuresOf } from '../../evaluator/checks/table';
import { FORMATTER, isText, PRINT, PRINT_ERROR, printable } from '../../evaluator/driver/printing';
import { EXIT } from '../../evaluator/flow/exits';
import { messageOf } from '../../evaluator/flow/throwing';
import { typeOfHeld } from '../../evaluator/run-time/types';
import { INERT, namespace } from '../../evaluator/signatures';
import { runTimeValue } from '../../evaluator/terms';
import { joinText } from '../../evaluator/texts';
import type { Builtin, Site, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Value } from '../../ir/values';
import { method } from '../typed/methods';
import { asDeclaredText, hasOwnText } from './conversions';
import { errorsPackage, errorWith, isCaught, panic } from './errors';
import { calling } from './fields';

/** What a constant is under `%v`. */
export function textOf(term: Term): string | undefined {
  if (term.kind === 'double')
    return /^-?\d{1,20}(\.\d+)?$/.test(`${term.value}`) &&
      (Math.abs(term.value) >= 1e-4 || Object.is(term.value, 0))
      ? `${term.value}`
      : undefined;
  return term.kind === 'string' ||
    term.kind === 'boolean' ||
    term.kind === 'int32' ||
    term.kind === 'int64' ||
    term.kind === 'integer'
    ? String(term.value)
    : undefined;
}

/** A value under a verb. One that Go spells in a way of its own can only be printed. */
function spelled(term: Term, verb: string, site: Site): Term {
  const { evaluation } = site;
  const isPlain =
    /^%\+?[vsdwt]$/.test(verb) &&
    !hasOwnText(term, evaluation) &&
    typeOfHeld(evaluation.constant(term) as Value) !== 'objectId';
  const shown =
    term.kind === 'object'
      ? evaluation.toValue(term)
      : evaluation.sharing.isLenient
        ? term
        : asDeclaredText(term, evaluation);
  return isPlain
    ? shown
    : {
        ...printable([shown], term, evaluation),
        what: 'making text in this format',
        exact: /^%\+?[vs]$/.test(verb),
      };
}

function formatted([format, ...terms]: readonly Term[], site: Site, isLine = false): Term {
  const { evaluation } = site;
  const known = format && evaluation.constant(format);
  if (known?.kind !== 'string')
    return joinText([runTimeValue('making text with a format', site), ...terms], site, evaluation);
  const pieces = (isLine ? known.value.replace(/\n$/, '') : known.value).split(/(%[^a-zA-Z%]*[a-zA-Z%])/);
  let next = 0;
  const parts = pieces.map((piece, place): Term | string => {
    if (place % 2 === 0 || piece === '%%') return place % 2 ? '%' : piece;
    const term = terms[next++];
    return term ? spelled(term, piece, site) : runTimeValue('a format with too few values', site);
  });
  return joinText(
    next < terms.length ? [...parts, runTimeValue('a format with too many values', site)] : parts,
    site,
    evaluation,
  );
}

const printing = (show: (terms: readonly Term[], site: Site) => Term): Builtin => ({
  onlyPrints: true,
  call: ({ positional }, site) => show(positional, site),
});

/** A function that prints, under each of its three names. */
function family(name: string, line: Builtin): Symbols {
  return {
    [name]: line,
    [`${name}ln`]: line,
    [`${name}f`]: printing((terms, site) => calling(line, [formatted(terms, site, true)], site)),
  };
}

export const EXIT_PROGRAM: Builtin = {
  call: (args, site) => (failuresOf(site.evaluation).stops++, EXIT.call!(args, site)),
};

const FATAL = printing(
  (terms, site) => (calling(PRINT_ERROR, terms, site), calling(EXIT_PROGRAM, [build.int32(1, site)], site)),
);
const PANIC = printing((terms, site) =>
  panic(terms.find(isCaught) ?? joinText(terms, site, site.evaluation), site),
);

/** An error that is wrapped is passed on as it is. */
const ERRORF = printing(
  (terms, site) =>
    terms.find(isCaught) ?? errorWith(messageOf(formatted(terms, site), site, site.evaluation), site),
);

export const STREAMS: Symbols = {
  Stdout: { isSetUp: true, members: { line: PRINT } },
  Stderr: { isSetUp: true, members: { line: PRINT_ERROR } },
};

const toStream = (name: string): Builtin =>
  printing(([stream, ...terms], site) => {
    const line =
      (stream?.kind === 'builtin' && stream.builtin.members?.line) ||
      applicationLogic('printing anywhere but to the console', site);
    return calling(family('Print', line)[name]!, terms, site);
  });

/** Two values get a space between them where neither is a string. */
const SPRINT = method(0, Infinity, (terms, site) =>
  terms.some(
    (term, place) =>
      place > 0 && !isText(term, site.evaluation) && !isText(terms[place - 1]!, site.evaluation),
  )
    ? applicationLogic('joining these values with Sprint', site)
    : joinText(
        terms.map((term) => spelled(term, '%v', site)),
        site,
        site.evaluation,
      ),
);

/** The methods that the standard loggers share with the usual others. */
export const LOGGER: Symbols = {
  ...family('Print', PRINT_ERROR),
  ...family('Info', PRINT_ERROR),
  ...family('Warn', PRINT_ERROR),
  ...family('Error', PRINT_ERROR),
  ...family('Fatal', FATAL),
  ...family('Panic', PANIC),
  Debug: INERT,
  Debugf: INERT,
  SetFlags: INERT,
  SetPrefix: INERT,
};

export const PRINTING: Symbols = {
  fmt: namespace({
    ...family('Print', PRINT),
    Fprint: toStream('Print'),
    Fprintln: toStream('Println'),
    Fprintf: toStream('Printf'),
    Sprintf: method(1, Infinity, (terms, site) => formatted(terms, site)),
    Sprint: SPRINT,
    Errorf: ERRORF,
  }),
  errors: errorsPackage(ERRORF),
  log: namespace(LOGGER),
  slog: namespace(LOGGER),
  logrus: namespace(LOGGER),
  json: namespace({ Marshal: FORMATTER, MarshalIndent: FORMATTER }),
  print: PRINT_ERROR,
  println: PRINT_ERROR,
};
