// A definition is read as the document that the driver renders of it. A text in its place is JSON, and a lambda a predicate.
import { isText } from '../../../evaluator/driver/printing';
import { needWrittenOut } from '../../../evaluator/driver/roles';
import type { Arguments, Evaluation, Site, Term } from '../../../evaluator/vocabulary';
import { refuse } from '../../../ir/diagnostics';
import { resolved } from '../../../ir/values';
import type { Value } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import { declaredKind } from '../../typed/conversions';
import { listOf, variadic } from '../../typed/documents';
import { counted } from '../../typed/methods';
import { asArgument } from '../../typed/sending';
import { onlyArgument } from '../../typed/settings';
import type { Setter } from '../../typed/settings';
import { parsedDocument } from '../documents';
import { refuseLambda } from '../lambdas/paths';
import { filterOfPredicate } from '../lambdas/predicates';
import type { MappedMember } from '../mapping';
import type { ModelSite } from '../signatures';
import { madeIn, nameOfType, staticType } from '../static-types';

/** With `item`, a predicate is of the items of that list. */
export function definitionOf(term: Term, site: ModelSite, item?: MappedMember): Term {
  const { evaluation } = site;
  if (term.kind === 'function') return filterOfPredicate(term, site, item);
  const isJson = isText(term, evaluation) || declaredKind(term, evaluation) === 'string';
  return isJson ? parsedDocument(term, site) : asArgument(madeIn(term, 'BsonDocument', site), site);
}

/** The setter of an option that is a definition. */
export const defining =
  (name: string): Setter =>
  (terms, site) => {
    const term = onlyArgument(terms, site);
    return { [name]: term.kind === 'function' ? refuseLambda(term) : definitionOf(term, site) };
  };

/** The definitions that a method was given, one by one or in a list. Where that list is filled at run time, it is given whole. */
export function definitionsIn(args: Arguments, site: ModelSite): readonly Term[] | Value {
  const { evaluation } = site;
  const terms = counted(args, 0, Infinity, site);
  const [only, second] = terms;
  const isOne =
    !only ||
    second ||
    only.kind === 'function' ||
    isText(only, evaluation) ||
    nameOfType(staticType(only, evaluation) ?? '').endsWith('Definition');
  if (isOne) return terms.map((term) => definitionOf(term, site));
  const list = variadic(terms, site);
  if (list.kind === 'variable' && isFilledInOrder(list.variable, evaluation))
    needWrittenOut(list, evaluation);
  const known = evaluation.constant(list);
  return known.kind === 'array' ? known.elements.map((each) => definitionOf(each, site)) : list;
}

/** Whether every item so far was added in the block that declares the list, and that is the one we are in. */
function isFilledInOrder(variable: Variable, { variables, recording }: Evaluation): boolean {
  const { frame, version } = variables.of(variable);
  if (frame !== recording.frame || !variable.isChanged) return false;
  return (
    [...frame.entries.keys()].filter((entry) => entry.kind === 'append' && entry.variable === variable)
      .length === version
  );
}

/** A list of stages, of which each may be JSON. */
export function pipelineOf(term: Term, site: Site): Term {
  const known = site.evaluation.constant(term);
  if (known.kind === 'string')
    return refuse('invalid-argument', 'a pipeline is a list, with a text or a document for each stage', term);
  if (known.kind !== 'array' || known.elements.every((stage) => resolved(stage).kind !== 'string'))
    return term;
  return listOf(
    known.elements.map((stage) => definitionOf(stage, site)),
    site,
  );
}
