// What scripts do before their first operation: logging, and finding their own files.
import { print } from '../../evaluator/driver/printing';
import { applyBinary } from '../../evaluator/operators';
import { constant, INERT, namespace } from '../../evaluator/signatures';
import { builtinTerm, inert, runTimeValue } from '../../evaluator/terms';
import type { Builtin, Site, Symbols, Term } from '../../evaluator/vocabulary';
import * as build from '../../ir/build';
import { mapValues } from '../../ir/tables';
import { machinery } from '../set-up';

function printError(terms: readonly Term[], site: Site): Term {
  site.evaluation.warn(
    'simplified-print',
    'logging is not translated, so what it logs is printed as an error',
    site,
  );
  return print(terms, site, site.evaluation, true);
}

const LOG: Builtin = {
  onlyPrints: true,
  call: ({ positional: [format, ...items] }, site) => {
    if (!format || !items.length) return printError(format ? [format] : [], site);
    const values = runTimeValue('these values', site, { items });
    return printError([applyBinary('%', format, values, site, site.evaluation)], site);
  },
};

const LEVELS: Symbols = {
  ...mapValues({ info: 0, warning: 0, warn: 0, error: 0, exception: 0, critical: 0 }, () => LOG),
  debug: INERT,
};

const LOGGER = machinery('a logger', /^(setLevel|addHandler)$/, LEVELS);

export const PATH = machinery(
  'a path',
  /^(parents?|resolve|absolute|joinpath|with_name|cwd|dirname|basename|(abs|real|norm)path|join|expanduser)$/,
);

/** It shows the error that is being handled. */
const PRINT_TRACE: Builtin = {
  call: (_, site) => {
    const error = site.evaluation.recording.frame.nearest('handler')?.error;
    return error ? printError([build.reference(error, site)], site) : inert(site);
  },
};

export const SET_UP: Symbols = {
  logging: machinery('logging', /^([A-Z]\w+|basicConfig|handlers|set[A-Z]\w+)$/, {
    ...LEVELS,
    getLogger: { call: (_, site) => builtinTerm('a logger', LOGGER, site) },
  }),
  traceback: namespace({ print_exc: PRINT_TRACE }),
  warnings: namespace({ filterwarnings: INERT, simplefilter: INERT }),
  pathlib: namespace({ Path: PATH }),
  __file__: constant((site) => builtinTerm('a path', PATH, site)),
  load_dotenv: INERT,
  dotenv: namespace({ load_dotenv: INERT, find_dotenv: PATH }),
};
