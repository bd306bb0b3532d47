import type { StatementOf } from '../../ir/statements';
import type { Variable } from '../../ir/variables';
import { code, needs } from '../../layout';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { settingOf } from '../conventions/declarations';
import { quote } from '../families/c/literals';
import { box, construct, constructPipeline, lookUp } from './bcon';
import { leaveIf, stated } from './failures';
import { use } from './functions';
import { declareOwned, needsOwning } from './ownership';
import { declareStruct, expressionOf } from './scalars';
import { BSON, DOCUMENT, isOutermost, lasting, scopeOf } from './scope';
import { holds, isArray, isIterator, isObject, isReply, readScalar, scalarOf } from './types';

/** Such a pipeline can take the manual's form. Any other use needs a true array. */
function isOnlyRun(pipeline: Variable, context: Context): boolean {
  const runs = context.script.filter((statement) => {
    if (statement.kind !== 'call' || !['aggregate', 'watch'].includes(statement.call.operation)) return false;
    const [stages] = statement.call.arguments;
    return stages?.kind === 'variable' && stages.variable === pipeline;
  });
  return pipeline.type === 'pipeline' && runs.length === context.usesOf(pipeline);
}

/** Declares a free variable, of its own C type, from the iterator. `label` names the value in a message. */
export function declareFromIterator(
  variable: Variable,
  iterator: string,
  label: string,
  context: Context,
): void {
  const name = context.name(variable);
  const scalar = scalarOf(variable);
  const macro = scalar?.macro ?? (isArray(variable.type) ? 'ARRAY' : 'DOCUMENT');
  const message = `${label} must be of the BSON type ${macro.replace('UTF8', 'string').toLowerCase()}`;
  leaveIf(`!${holds(variable.type, `&${iterator}`)}`, stated(message), context);
  if (scalar) {
    const read = readScalar(variable.type, `&${iterator}`);
    context.setUp(`${scalar.declared}${name} = ${scalar.addressed ? '*' : ''}${read};`);
  } else lasting(DOCUMENT, name, `${use('copy_embedded', context)}(&${iterator})`, context);
}

/** A variable that the code after a snippet cannot see, and that nothing reads, would get a compiler's warning. */
export function silenceUnused(variable: Variable, context: Context): void {
  const isSeen = isOutermost(context) && !context.program && !variable.isAssigned;
  if (!isSeen && !context.usesOf(variable) && !scopeOf(context).owned.has(context.name(variable)))
    context.setUp(`(void) ${context.name(variable)};`);
}

export function declare(statement: StatementOf<'value'>, context: Context): Doc {
  const { variable, value } = statement;
  const source = value.kind === 'variable' ? value.variable : undefined;
  if (needsOwning(variable, value)) declareOwned(variable, value, context);
  else if (source && isOnlyRenamed(source, context)) {
    context.alias(variable, context.name(source));
    if (scopeOf(context).addressed.has(source)) scopeOf(context).addressed.add(variable);
    return '';
  } else {
    const declaration = declareConstant(statement, context);
    if (context.usesOf(variable) || isOutermost(context)) return declaration;
    if (declaration !== '') context.setUp(declaration);
  }
  silenceUnused(variable, context);
  return '';
}

/** A second name for one of these would have another C type than the first. */
function isOnlyRenamed(source: Variable, context: Context): boolean {
  const { type } = source;
  return isObject(type) || isReply(type) || type === 'names' || scopeOf(context).addressed.has(source);
}

function declareConstant({ variable, value }: StatementOf<'value'>, context: Context): Doc {
  const name = context.name(variable);
  const scalar = scalarOf(variable);
  const source = value.kind === 'variable' ? value.variable : undefined;
  if (isIterator(variable)) {
    if (value.kind === 'field' || value.kind === 'insertedId') lookUp(value, name, context);
    else if (source && isIterator(source))
      return needs(BSON, `bson_iter_t ${name} = ${context.name(source)};`);
    else box(value, name, lasting, context);
  } else if (value.kind === 'document' || value.kind === 'array') {
    const isManual = value.kind === 'array' && isOnlyRun(variable, context);
    lasting(
      DOCUMENT,
      name,
      isManual ? constructPipeline(value, context) : construct(value, context),
      context,
    );
  } else if (source) {
    return needs(BSON, `${scalar?.declared ?? 'const bson_t *'}${name} = ${context.name(source)};`);
  } else if (!declareStruct(value, name, context)) {
    return needs(BSON, code`${scalar!.declared}${name} = ${expressionOf(value, context)!};`);
  }
  return '';
}

/** A program reads it from the environment, and a snippet's function is given a `bson_value_t`. */
export function readParameter({ variable }: StatementOf<'parameter'>, context: Context): Doc {
  const name = context.name(variable);
  const setting = settingOf(variable);
  const iterator = context.program && isIterator(variable) ? name : context.fresh(`${name}Iter`);
  context.setUp(`bson_iter_t ${iterator};`);
  const hold = (reader: string, source: string): string =>
    lasting(DOCUMENT, context.fresh(`${name}Bson`), `${reader}(${source}, &${iterator})`, context);
  if (!context.program) {
    hold(use('hold_value', context), name);
    context.alias(variable, iterator);
    return '';
  }
  leaveIf(`!${hold(use('read_parameter', context), quote(setting))}`, undefined, context);
  if (iterator !== name) declareFromIterator(variable, iterator, setting, context);
  return '';
}
