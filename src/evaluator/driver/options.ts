import * as build from '../../ir/build';
import { VERBOSITIES } from '../../ir/calls';
import type { Call, Option } from '../../ir/calls';
import { refuse } from '../../ir/diagnostics';
import { OPERATIONS } from '../../ir/operations';
import type { OperationName } from '../../ir/operations';
import { OPTIONS, serverName } from '../../ir/options';
import type { OptionName } from '../../ir/options';
import { didYouMean } from '../../ir/suggestions';
import { isEmpty, resolved } from '../../ir/values';
import { keywordsIn } from '../signatures';
import type { Evaluation, Keyword, Term } from '../vocabulary';
import { withConcern } from './concerns';
import { choice, inRole } from './roles';
import { sessionIn } from './sessions';
import type { Step } from './step';

interface HasOptions {
  readonly operation: OperationName;
  options: Option[];
}

export function verbosity(term: Term, evaluation: Evaluation): Call['explain'] {
  const written = evaluation.constant(term);
  if (written.kind === 'boolean') return written.value ? 'allPlansExecution' : 'queryPlanner';
  return choice(term, VERBOSITIES, { what: "explain's verbosity", evaluation });
}

/** Sets one of the `allowed` options, from any name that the dialect has for it. Any other is refused. */
export function setOption(
  request: HasOptions,
  written: Keyword,
  allowed: readonly OptionName[],
  evaluation: Evaluation,
): void {
  const { driver } = evaluation.rules;
  const keyword = driver.rewriteOption(written, request, evaluation);
  if (!keyword) return;
  const spellings = (option: OptionName): string[] => [serverName(option), driver.casing(serverName(option))];
  const name = allowed.find((option) => spellings(option).includes(keyword.name));
  if (!name) {
    const isFind = request.operation === 'find' || request.operation === 'findOne';
    const hint =
      didYouMean(
        keyword.name,
        allowed.map((option) => spellings(option)[1]!),
      ) || (isFind ? '; the fields to return go under projection' : '');
    return refuse(
      'unknown-option',
      `${driver.casing(request.operation)} has no option ${written.name} that can be translated${hint}`,
      keyword,
    );
  }
  request.options = request.options.filter((option) => option.name !== name);
  if (evaluation.constant(keyword.value).kind === 'null') return;
  const value = inRole(keyword.value, OPTIONS[name], written.name, evaluation);
  // To the server an empty one is none, and some drivers refuse it.
  if (/^(projection|sort|hint|min|max)$/.test(name) && isEmpty(resolved(value))) return;
  request.options.push({ name, value, start: keyword.start, end: keyword.end });
}

/** An option of a whole call, which may also be a concern or a request to explain it. */
export function setCallOption(step: Step, keyword: Keyword, evaluation: Evaluation): void {
  const value = evaluation.constant(keyword.value);
  const concerns = value.kind === 'null' ? undefined : withConcern(step.concerns, keyword, evaluation);
  if (concerns) step.concerns = concerns;
  else if (keyword.name === 'session') step.session = sessionIn(keyword.value, evaluation);
  else if (keyword.name === 'explain') {
    if (value.kind !== 'boolean' || value.value) explain(step, verbosity(value, evaluation));
  } else if (keyword.name === 'cursor' && value.kind === 'document') {
    for (const inner of keywordsIn(value.entries))
      setOption(
        step,
        inner,
        OPERATIONS[step.operation].options.filter((name) => name === 'batchSize'),
        evaluation,
      );
  } else setOption(step, keyword, OPERATIONS[step.operation].options, evaluation);
}

export function explain(step: Step, level: Call['explain']): void {
  const { access } = OPERATIONS[step.operation];
  const isExplainable =
    (access === 'read' || access === 'write') && !/^(list|insert|bulk|watch)/.test(step.operation);
  if (!isExplainable) refuse('unsupported-operation', `MongoDB cannot explain ${step.operation}`, step);
  step.explain = level;
  step.shape = 'reply';
}

export function renamed(keyword: Keyword, name: string, value?: string): Keyword {
  return {
    ...keyword,
    name,
    value: value === undefined ? keyword.value : build.string(value, keyword.value),
  };
}
