// The driver's newer builders never change: each method gives another, which has one more field.
import { isGiven } from '../../../evaluator/driver/methods';
import type { Site, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import { mapValues } from '../../../ir/tables';
import type { Value } from '../../../ir/values';
import { BuilderClass } from '../../typed/builders';
import type { BuilderMethod } from '../../typed/builders';
import { documentWith, nested } from '../../typed/documents';
import { onlyArgument } from '../../typed/settings';

/** The document of those fields that are given and are not null. */
export const documentOfPresent = (
  pairs: readonly (readonly [string, Term | undefined])[],
  site: Site,
): Value =>
  documentWith(
    pairs.filter((pair): pair is [string, Term] => isGiven(pair[1], site.evaluation)),
    site,
  );

interface Constructed {
  /** The key under which its fields stand, if any. */
  readonly name?: string;
  readonly fields: ReadonlyMap<string, Term>;
}

type Addition = (
  terms: readonly Term[],
  site: Site,
  fields: Constructed['fields'],
) => Readonly<Record<string, Term>>;

export class ConstructedClass extends BuilderClass<Constructed> {
  /** An addition that is a name takes the method's one argument. */
  constructor(name: string, additions: Readonly<Record<string, string | Addition>>) {
    super(
      name,
      mapValues(
        additions,
        (addition): BuilderMethod<Constructed> =>
          ({ name: key, fields }, { positional }, site) => {
            const added =
              typeof addition === 'string'
                ? { [addition]: onlyArgument(positional, site) }
                : addition(positional, site, fields);
            return this.create(key, { ...Object.fromEntries(fields), ...added }, site);
          },
      ),
      ({ name: key, fields }, site) => nested(key ? [key] : [], documentWith([...fields], site), site),
    );
  }

  create(name: string | undefined, fields: Readonly<Record<string, Term>>, site: Site): Term {
    return this.make({ name, fields: new Map(Object.entries(fields)) }, site, Object.values(fields));
  }
}

/** `option(name, value)` sets a field that the builder has no method for. */
export const anyOption: Addition = ([name, value], site) => {
  const known = name && site.evaluation.constant(name);
  return known?.kind === 'string' && value
    ? { [known.value]: value }
    : applicationLogic('an option whose name is not constant', site);
};
