import type { Adapter } from '../adapter';
import csharp, { statementsIn } from './csharp';

// Its full name brings no using that a case might have left out.
const TASK = 'System.Threading.Tasks.Task';

export default {
  ...statementsIn({ declared: `async ${TASK}`, delegate: `Func<${TASK}>`, prefix: 'await ' }),
  refusals: csharp.refusals,
  skips: csharp.skips,
} satisfies Adapter;
