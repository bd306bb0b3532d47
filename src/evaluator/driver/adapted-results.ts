// Some helpers give something else than the operation that they send does, such as one field of its reply.
import * as build from '../../ir/build';
import type { Value } from '../../ir/values';
import { fieldIn } from '../run-time/documents';
import { valueOf } from '../run-time/types';
import { runTimeValue } from '../terms';
import type { Method, Site, Term } from '../vocabulary';

/** Where nothing uses what the method gives, its operation's result stands in. Without `adapt`, only a print may use it. */
export function adapted<Receiver>(
  method: Method<Receiver>,
  adapt?: (result: Value, site: Site) => Term,
): Method<Receiver> {
  return (receiver, args, site) => {
    const { evaluation } = site;
    const instead = method(receiver, args, site);
    const wanted = adapt && `adapted ${site.end}`;
    if (wanted && evaluation.hindsight.of(wanted).isAssigned)
      return adapt(valueOf(instead, evaluation), site);
    return runTimeValue(`using what ${site.name} gives`, site, { wanted, instead });
  };
}

export const fieldOfResult =
  (name: string) =>
  (result: Value, site: Site): Value =>
    fieldIn(result, build.string(name, site), 'error', site, site.evaluation);
