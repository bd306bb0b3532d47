// What a field's name means in a stage depends on the stages before it.
import type { Site, Term } from '../../../../evaluator/vocabulary';
import * as build from '../../../../ir/build';
import type { Value } from '../../../../ir/values';
import { documentOf } from '../../../../values/documents';
import type { Terms } from '../../../typed/methods';
import { constantText, factory, spread, SpringClass, taking } from '../classes';
import { Mapper } from '../mapping';

/** A field under a name, which may be another than the path that it is taken from. */
export interface Field {
  readonly name: string;
  readonly target: string;
}

/** The fields that a stage gives those after it. */
export interface Exposed {
  readonly fields: readonly Field[];
  /** Those that a group has moved into `_id`. */
  readonly grouped?: readonly Field[];
  /** Whether the fields from before the stage are still there. */
  readonly inherits?: boolean;
  /** The name that an expression around gives to each item. */
  readonly variable?: string;
}

const plain = (name: string): string =>
  name.startsWith('$$') ? name : name.slice(name.lastIndexOf('$') + 1);

/** Without a name of its own, a path is known by what follows its first dot. */
export function fieldNamed(name: string, target?: string): Field {
  if (target !== undefined) return { name: plain(name), target: plain(target) };
  const path = name.endsWith('.$id') ? name.replace(/^\$/, '') : plain(name);
  return { name: path.slice(path.indexOf('.') + 1), target: path };
}

export class Context {
  constructor(
    readonly mapper: Mapper,
    private readonly exposed?: Exposed,
    private readonly previous?: Context,
    private readonly isTyped = true,
  ) {}

  get site(): Site {
    return this.mapper.site;
  }

  after(exposed: Exposed | undefined): Context {
    if (!exposed || (exposed.inherits && !exposed.fields.length && !exposed.grouped && !exposed.variable))
      return this;
    return exposed.inherits
      ? new Context(this.mapper, exposed, this, this.isTyped)
      : new Context(this.mapper, exposed, undefined, false);
  }

  withVariable(variable: string): Context {
    return this.after({ fields: [], inherits: true, variable });
  }

  /** Once a stage has replaced the documents, the entity's class no longer maps them. */
  mapped(document: Value): Value {
    return this.isTyped ? this.mapper.map(document, 'filter') : this.mapper.mapUntyped(document);
  }

  /** The path at which the documents have it here. */
  pathOf(target: string): string {
    if (target.startsWith('$$')) return target;
    const isIt = (field: Field): boolean => field.name === target || field.target === target;
    // A loop, since a pipeline may be of any length.
    for (let context: Context | undefined = this as Context; context; context = context.previous) {
      const { exposed, mapper } = context;
      if (!exposed) return mapper.propertyAt(target, mapper.entity).key;
      if (exposed.variable === target.split('.')[0]) return `$$${target}`;
      if (exposed.grouped?.some(isIt)) return `_id.${target}`;
      if (exposed.fields.some((field) => isIt(field) || field.name === target.split('.')[0])) break;
    }
    return target;
  }

  reference(name: string): Value {
    const path = this.pathOf(fieldNamed(name).target);
    return build.string(path.startsWith('$') ? path : `$${path}`, this.site);
  }
}

/** Something that is written only once the stages before it are known. */
export type Render = (context: Context) => Value;

export const FIELDS: SpringClass<readonly Field[]> = new SpringClass<readonly Field[]>('Fields', {
  and: taking(1, 2, (fields, terms, site) => FIELDS.make([...fields, ...oneField(terms, site)], site)),
});

const oneField = ([name, target]: Terms, site: Site): readonly Field[] =>
  FIELDS.stateOf(name) ?? [fieldNamed(constantText(name, site), target && constantText(target, site))];

/** Names, or Fields. */
export const fieldsOf = (terms: readonly Term[], site: Site): Field[] =>
  spread(terms, site).flatMap((term) => FIELDS.stateOf(term) ?? fieldNamed(constantText(term, site)));

export const ONE_FIELD = factory(1, 2, (terms, site) => FIELDS.make(oneField(terms, site), site));
export const SOME_FIELDS = factory(0, Infinity, (terms, site) => FIELDS.make(fieldsOf(terms, site), site));

export const renderedDocument =
  (pairs: readonly (readonly [string, Render])[]): Render =>
  (context) =>
    documentOf(
      pairs.map(([key, render]) => build.entry(key, render(context))),
      context.site,
    );

export const renderedList =
  (items: readonly Render[]): Render =>
  (context) =>
    build.array(
      items.map((render) => render(context)),
      context.site,
    );

export const under = (key: string, render: Render): Render => renderedDocument([[key, render]]);
