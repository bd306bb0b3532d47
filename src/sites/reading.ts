// Evaluates one query. What the evaluator refuses in it becomes a parameter, and it is evaluated again.
import { evaluate } from '../evaluator';
import { allStatements } from '../ir/blocks';
import type { Call } from '../ir/calls';
import { excerpt as quoted, Notices, Refusal, refuse } from '../ir/diagnostics';
import type { Notice } from '../ir/diagnostics';
import type { Meaning } from '../ir/meaning';
import type { Statement } from '../ir/statements';
import { resolved } from '../ir/values';
import { collectionOfModel } from '../symbols/mongoose/names';
import type { Body, SyntaxTree } from '../syntax/tree';
import { Concessions } from './concessions';
import { Excerpt } from './excerpt';
import type { Frame, SourceFile } from './file';
import { Givens } from './givens';
import type { Parameter } from './parameters';
import { calledName, copyOf, covers } from './places';
import type { Node } from './places';
import { assumedModel } from './receivers';
import type { Site } from './search';

const MAX_ATTEMPTS = 60;

type Evaluated = Meaning & { readonly notices: readonly Notice[] };

export interface Reading extends Evaluated {
  readonly parameters: readonly Parameter[];
  readonly statements: readonly Statement[];
  readonly call: Call;
  readonly collection?: string;
  /** Reads it again with each change made on the literal, for an output that has no statements. */
  readonly flat: () => Evaluated;
}

/** Of the methods of a Mongoose document, only the first `save` of a new one says all that it sends. */
function checkIsNew({ call, origin, span }: Site, isGiven: boolean): void {
  if (calledName(call.node) !== 'save')
    refuse(
      'application-logic',
      'this is a method of a document, or of a query that other code has built; write it on the model, with its whole filter',
      span,
    );
  const message =
    'this saves the paths of a document that have changed, and nothing here shows which they are; write it with updateOne';
  if (!origin.making || isGiven) refuse('application-logic', message, span);
}

export class SiteReader {
  private readonly frame: Frame;
  private readonly concessions: Concessions;

  /** `queries` are the calls of all the file's queries. */
  constructor(
    private readonly file: SourceFile,
    private readonly site: Site,
    private readonly queries: ReadonlySet<Node>,
  ) {
    this.frame = { goal: (site.sending ?? site.chain).last };
    this.concessions = new Concessions(file, site);
  }

  read(): Reading {
    let cause: Refusal | undefined;
    for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
      const excerpt = this.excerpt();
      try {
        return this.reading(excerpt);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const conceded = this.concessions.concede(error, excerpt);
        // Where a parameter does not fit, why the written thing became one says more.
        const isOfParameter = excerpt.parameters.spans.some(
          (span) => covers(error.at, span) && covers(span, error.at),
        );
        if (!conceded) throw isOfParameter ? (cause ?? error) : error;
        if (conceded === 'written') cause ??= error;
      }
    }
    const message = `more than ${MAX_ATTEMPTS} parts of this query cannot be translated`;
    return refuse('limit-exceeded', message, this.site.span);
  }

  private excerpt(): Excerpt {
    const { file, site, frame } = this;
    const givens = new Givens(file, site, this.queries, this.concessions);
    if (site.origin.refusal) refuse('application-logic', site.origin.refusal, site.span);
    if (site.origin.role === 'document') checkIsNew(site, givens.has({ place: site.receiver!, frame }));
    return new Excerpt(file, site, frame, givens);
  }

  private evaluated(body: Body, isFlat: boolean): Evaluated {
    const { file, site } = this;
    const { outline, rules } = file;
    const tree = (): SyntaxTree => {
      const statements = body.statements.map((node) => copyOf({ node }));
      return { text: outline.code, body: { ...body, statements }, comments: [], functions: [], depth: 0 };
    };
    const notices = new Notices();
    const { warn } = notices;
    const meaning = evaluate(tree, file.language, warn, { isExcerpt: true, isFlat });
    const { stray } = site.sending ?? site.chain;
    if (stray)
      warn(
        'ignored-setup',
        `${quoted(outline.textOf(stray.node).replace(/\s+/g, ' ').slice(-39))} may still change the query, and is left out`,
        stray.node,
      );
    if (rules.caveat && outline.mentions(rules.caveat.sign))
      warn('assumed-mapping', rules.caveat.message, site.span);
    const model = assumedModel(site, rules);
    if (model)
      warn(
        'assumed-collection',
        `${model} is not declared in this file, so its collection is taken to be "${collectionOfModel(model)}"`,
        site.receiver!.node,
      );
    // The list of parameters says what each stands for.
    const own = notices.all.filter(({ code }) => code !== 'renamed-variable');
    return { ...meaning, notices: [...own, ...this.concessions.notices.all] };
  }

  private reading({ body, parameters }: Excerpt): Reading {
    const { site } = this;
    const meaning = this.evaluated(body, false);
    const statements = meaning.source.kind === 'script' ? meaning.source.statements : [];
    const calls = allStatements(statements).flatMap((each) => (each.kind === 'call' ? each.call : []));
    const own = {
      start: site.call.node.start,
      end: Math.max(site.chain.last.node.end, this.frame.goal.node.end),
    };
    const foreign = calls.find((call) => !covers(own, call) && !covers(call, site.call.node));
    if (foreign) refuse('application-logic', 'this is another query', foreign);
    const call =
      calls.at(-1) ??
      refuse('application-logic', 'how this query is built and sent cannot be followed', site.span);
    const flat = (): Evaluated => this.evaluated(body, true);
    const { target } = call;
    const name = target.kind === 'collection' && !target.variable?.written && resolved(target.name);
    const collection = name && name.kind === 'string' ? name.value : undefined;
    return { ...meaning, collection, statements, call, parameters: parameters.all, flat };
  }
}
