import type { Statement } from '../ir/statements';
import { childrenOf } from '../ir/values';
import type { Value } from '../ir/values';
import { typeOf } from '../ir/variables';
import type { Variable } from '../ir/variables';
import { projectionOf } from './fields';
import { filterOf } from './filters';
import { isKnownAs } from './idiom';
import type { Fits, OperandType } from './idiom';
import { eachRole } from './roles';
import type { BuilderRole } from './roles';
import { stageOf } from './stages';
import type { Stage } from './stages';
import { updateOf } from './updates';

const holdsUntyped = (value: Value): boolean =>
  typeOf(value) === 'any' || childrenOf(value).some(holdsUntyped);

function pipelinesIn(stage: Stage): Value[] {
  if (stage.kind === 'facet') return stage.facets.entries.map(({ value }) => value);
  return 'pipeline' in stage ? [stage.pipeline] : [];
}

/** The values of unknown type that stand where a builder declares a type, each with that type. */
export function untypedOperands(
  statements: readonly Statement[],
  roleOf: (variable: Variable) => BuilderRole | undefined,
): [Value, OperandType][] {
  const found: [Value, OperandType][] = [];
  const fits: Fits = (value, type) =>
    typeOf(value) === 'any' ? found.push([value, type]) > 0 : isKnownAs(value, type);
  const read = (value: Value, role: BuilderRole | undefined): void => {
    // A large constant is spared a second reading of its idioms.
    if (!role || !holdsUntyped(value)) return;
    if (role === 'filter') filterOf(value, fits);
    if (role === 'update') updateOf(value, fits);
    if (role === 'projection') projectionOf(value, fits);
    if (role === 'stage') for (const inner of pipelinesIn(stageOf(value, fits))) read(inner, 'pipeline');
    if (role === 'pipeline' && value.kind === 'array')
      for (const stage of value.elements) read(stage, 'stage');
  };
  for (const statement of statements) {
    if (statement.kind === 'value') read(statement.value, roleOf(statement.variable));
    if (statement.kind === 'addWrite') eachRole(statement.request, read);
    if (statement.kind === 'call')
      for (const request of [statement.call, ...statement.call.requests]) eachRole(request, read);
  }
  return found;
}
