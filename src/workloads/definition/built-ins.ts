import type { VariableType } from '../../ir/variables';

/** What every harness can do without generated code, and the parameters that a definition gives each. */
export const BUILT_INS: Readonly<Record<string, Readonly<Record<string, VariableType>>>> = {
  noop: {},
  cpu: { rounds: 'int32' },
  sleep: { milliseconds: 'int32' },
  ping: {},
  encode: { document: 'document', times: 'int32' },
  decode: { document: 'document', times: 'int32' },
};
