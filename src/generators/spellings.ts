import type { Call, Request } from '../ir/calls';
import type { OperationName, OptionNameOf, WriteName } from '../ir/operations';
import type { OptionName } from '../ir/options';

/** How a driver spells one operation. */
export interface Spelling<Options = Partial<Record<OptionName, string | null>>> {
  readonly method: string;
  /** The class that holds the options, or the empty string where they need none. */
  readonly optionClass: string;
  /** Each option's keyword, key or setter. */
  readonly options: Options;
}

/** An option that no operation takes has no row to be spelled in, so no table compiles while there is one. */
type UnplacedOption = Exclude<OptionName, OptionNameOf<OperationName>>;

/**
 * A driver's name for every operation, and for every option of each. No name is derived, so whatever is added to the
 * IR does not compile until each driver's table has it. `null` marks what the driver cannot say: an administrative
 * call is then sent as its command, and any other is refused.
 */
export type Spellings = {
  readonly [Name in OperationName]: Spelling<Record<OptionNameOf<Name>, string | null>> | null;
} & Record<UnplacedOption, never>;

/** A driver's name for each write of a bulkWrite. */
export type Models = Readonly<Record<WriteName, string>>;

export function method<Options>(name: string, options: Options): Spelling<Options> {
  return { method: name, optionClass: '', options };
}

export function classed<Options>(name: string, optionClass: string, options: Options): Spelling<Options> {
  return { method: name, optionClass, options };
}

export const modelOf = (models: Models, { operation }: Request): string => models[operation as WriteName];

/** Whether the driver has no spelling for the call, for one of its requests, or for an option of either. */
export function isUnspelled(call: Call, spellings: Spellings): boolean {
  return [call, ...call.requests].some(({ operation, options }) => {
    const spelling: Spelling | null = spellings[operation];
    return !spelling || options.some(({ name }) => !spelling.options[name]);
  });
}
