import type { Call, ReadPreference, Request } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import { OPERATIONS } from '../../ir/operations';
import type { Parameter } from '../../ir/operations';
import { isEmpty } from '../../ir/values';
import type { Value } from '../../ir/values';
import { list } from '../../layout';
import type { Doc, ListStyle } from '../../layout';

/** The arguments, without an optional last one that is empty. An aggregation always names its pipeline. */
export function givenArguments({ operation, arguments: args }: Request): readonly Value[] {
  const isOptional = OPERATIONS[operation].parameters.at(-1)?.optional && operation !== 'aggregate';
  return isOptional && isEmpty(args.at(-1)!) ? args.slice(0, -1) : args;
}

/** What `spell` makes of each argument, given the parameter that it is for. */
export function mapArguments<T>(
  request: Request,
  spell: (value: Value, parameter: Parameter, index: number) => T,
): T[] {
  return OPERATIONS[request.operation].parameters.map((parameter, index) =>
    spell(request.arguments[index]!, parameter, index),
  );
}

export const createsCollection = ({ operation }: Request): boolean =>
  operation === 'createCollection' || operation === 'createView';

/** For a driver that can copy a database or a collection with other concerns, but not a client. */
export function refuseClientConcerns(call: Call, driver: string): void {
  if (call.target.kind === 'client')
    refuse('unsupported-option', `${driver} sets concerns for a whole client only when it connects`, call);
}

/** A read preference's tag sets as a literal, for a language whose maps are its documents. */
export function tagSetList(
  { tagSets }: ReadPreference,
  [sets, tags]: [ListStyle, ListStyle],
  tag: (name: string, value: string) => Doc,
): Doc | undefined {
  return (
    tagSets &&
    list(
      sets,
      tagSets.map((set) =>
        list(
          tags,
          set.map(([name, value]) => tag(name, value)),
        ),
      ),
    )
  );
}
