// The values that an input's language takes for false. Rust has no such notion, so the output lists them once.
import { code, list } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { imported } from '../conventions/imports';
import { BSON } from './held';
import { DOCUMENT } from './imports';
import { ELEMENTS } from './literals';
import { braced } from './rustfmt';

const SCALARS = ['Null', 'Boolean(false)', 'Int32(0)', 'Int64(0)', 'Double(0.0)', 'String(String::new())'];

const variants = (all: readonly Doc[]): Doc =>
  list(
    ELEMENTS,
    all.map((variant) => code`${BSON}::${variant}`),
  );

const FALSY = code`static FALSY: [${BSON}; ${SCALARS.length}] = ${variants(SCALARS)};`;

// An empty document cannot be made at compile time.
const CONTAINED = [...SCALARS, 'Array(Vec::new())', code`Document(${DOCUMENT}::new())`];
const LAZY = imported('std::sync', 'LazyLock');
const EMPTY = code`${braced(code`static EMPTY: ${LAZY}<[${BSON}; ${CONTAINED.length}]> = ${LAZY}::new(||`, [variants(CONTAINED)])});`;

export const STATICS = [FALSY, EMPTY];

/** The name of the list of false values: JavaScript's, or with the empty containers Python's. */
export const falseValues = (withContainers: boolean, context: Context): string =>
  withContainers ? context.define('EMPTY', EMPTY) : context.define('FALSY', FALSY);
