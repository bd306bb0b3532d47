// One document from the server. The driver reports a missing one as an error, where the input gets a null.
import * as build from '../../ir/build';
import { commentLines, NOWHERE } from '../../ir/node';
import { valuesIn } from '../../ir/statements';
import type { Statement } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import { block, code, lines } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { askedBy, readsIn } from '../conventions/sought';
import { assume, blockOf, inBranch, noteIf } from '../families/typed/knowledge';
import { checkedOutcome, fail, FAILED } from './errors';
import type { Outcome } from './errors';
import { bson, from, mongo } from './imports';
import { jump } from './jumps';
import { comment } from './literals';
import { noteOrigin } from './origins';
import { scopeOf } from './scope';
import { MAP } from './types';
import { isOnlyLookedInto } from './usage';

const IS_MISSING = from('errors', code`Is(err, ${mongo('ErrNoDocuments')})`);

/** Each `if` that the check of the call before it has taken over. */
export const absorbed = new WeakSet<Statement>();

/** The Go type that a document from the server is decoded as. */
export function decodedType(variable: Variable, prefix: '' | '[]', context: Context): Doc {
  noteOrigin(variable, 'server', context);
  const isMap = isOnlyLookedInto(variable, context.script);
  if (isMap) scopeOf(context).goTypes.set(variable, prefix + MAP);
  return code`${prefix}${bson(isMap ? 'M' : 'D')}`;
}

export function decoded(result: Doc, variable: Variable | undefined, context: Context): Outcome {
  const name = variable && context.name(variable);
  return {
    before: name ? [code`var ${name} ${decodedType(variable, '', context)}`] : [],
    head: code`err := ${result}.${name ? `Decode(&${name})` : 'Err()'}`,
    failed: FAILED,
  };
}

/** For where a missing document takes the same way as one that was found. */
export function tolerant({ before, head }: Outcome, name?: string): Outcome {
  const remark = name
    ? `If no document matches, ${name} stays nil.`
    : 'It is no error if no document matches.';
  return { before: [...before, comment(remark)], head, failed: code`${FAILED} && !${IS_MISSING}` };
}

/** What the next statement does without the document, where that is all that it does. */
function handledNext(variable: Variable, context: Context): Doc[] | undefined {
  const { next } = context;
  if (next?.kind === 'return' && next.value?.kind === 'variable' && next.value.variable === variable)
    return jump('return', context, 'nil');
  const asked = next?.kind === 'if' && askedBy(next.test);
  if (!asked || asked.variable !== variable || asked.isFound || next.whenFalse.length) return undefined;
  const { failures } = scopeOf(context);
  if (failures) failures.declaresErr = true;
  absorbed.add(next);
  const body = inBranch(context, () => blockOf(next.whenTrue, context));
  noteIf(next, context);
  return [...commentLines(next).map(comment), ...body];
}

export function sought(result: Doc, variable: Variable | undefined, context: Context): Doc {
  const outcome = decoded(result, variable, context);
  if (!variable) return checkedOutcome(tolerant(outcome), ['driver'], context);
  const { next } = context;
  if (next && valuesIn(next).some((value) => readsIn(value, true).includes(variable))) {
    // The input fails without the document too, though not with an error of its driver's.
    assume(
      build.computed('isNull', [build.reference(variable, NOWHERE)], 'boolean', NOWHERE),
      false,
      context,
    );
    scopeOf(context).failures?.causes.push('driver');
    return checkedOutcome(outcome, ['own'], context);
  }
  const missing = handledNext(variable, context) ?? [
    `${context.name(variable)} = nil ${comment('No document matches.')}`,
  ];
  return lines([
    ...outcome.before,
    block(code`if ${outcome.head!}; ${IS_MISSING} {`, missing),
    block(`} else if ${FAILED} {`, fail('err', 'driver', context), '}'),
  ]);
}
