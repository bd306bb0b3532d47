// Tasks, which only the methods that end in Async give, and the tokens that could cancel them.
import { awaited, started } from '../../evaluator/promises';
import { valueOf } from '../../evaluator/run-time/types';
import { constant, namespace } from '../../evaluator/signatures';
import { builtinTerm, inert, placed } from '../../evaluator/terms';
import type {
  Arguments,
  Builtin,
  Evaluation,
  Method,
  Methods,
  Site,
  Symbols,
  Term,
} from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import { lookUp } from '../../ir/tables';
import { sleep } from '../run-time';
import { method } from '../typed/methods';
import { hasType, ofType } from './static-types';
import { countOf } from './times';

export const noToken = (at: Span): Term => ofType(build.bare('null', at), 'CancellationToken');

function isToken(term: Term | undefined, evaluation: Evaluation): boolean {
  if (
    term?.kind === 'unknown' &&
    /(cancel\w*|stopping|^|\b)token$|^ct$|^cancellation$|Aborted$/i.test(term.path.at(-1)!)
  )
    return true;
  return term !== undefined && hasType(term, 'CancellationToken', evaluation);
}

/** The arguments without a cancellation token, which comes after the `needed` ones. */
export function withoutToken(args: Arguments, needed: number, { evaluation }: Site): Arguments {
  const { positional, keywords } = args;
  const hasToken = positional.length > needed && isToken(positional.at(-1), evaluation);
  return {
    ...args,
    positional: hasToken ? positional.slice(0, -1) : positional,
    keywords: keywords.filter(({ name }) => name !== 'cancellationToken'),
  };
}

/** The same method as a task, which runs beside what follows until it is awaited. */
export const asTask =
  <Receiver>(method: Method<Receiver>): Method<Receiver> =>
  (receiver, args, site) => {
    const { evaluation } = site;
    const { recording, insertedIds, rules } = evaluation;
    const { operations } = recording;
    const run = (): Term => {
      const term = method(receiver, args, site);
      if (term.kind === 'result' && recording.operations > operations)
        insertedIds.note(term.step, recording.tick, rules.driver.ids);
      return term;
    };
    return started(run, site, evaluation);
  };

/** Each method, and its twin that ends in Async. */
export const withTasks = <Receiver>(methods: Methods<Receiver>): Methods<Receiver> => ({
  ...methods,
  ...Object.fromEntries(Object.entries(methods).map(([name, method]) => [`${name}Async`, asTask(method)])),
});

export function taskMember(task: Term, name: string): Builtin | undefined {
  const wait = (site: Site): Term => awaited(task, site, site.evaluation);
  return lookUp<Builtin>(
    {
      Result: constant(wait),
      GetResult: method(0, 0, (_, site) => wait(site)),
      Wait: method(0, 0, (_, site) => (wait(site), inert(site))),
      GetAwaiter: method(0, 0, (_, site) => placed(task, site)),
      ConfigureAwait: method(1, 1, (_, site) => placed(task, site)),
    },
    name,
  );
}

/** Tasks that have been started side by side have had their warning. */
const WAIT_FOR_ALL = method(1, Infinity, (terms, site) => {
  for (const task of terms.flatMap((each) => (each.kind === 'printable' && each.items) || each))
    awaited(
      task.kind === 'promise' && !task.isList
        ? task
        : applicationLogic('waiting for tasks that are not named here one by one', task),
      site,
      site.evaluation,
    );
  return inert(site);
});

export function pause(length: Term, site: Site): Term {
  const { evaluation } = site;
  const isLength = /^(duration|printable)$/.test(evaluation.constant(length).kind);
  sleep(valueOf(isLength ? countOf('milliseconds', length, site) : length, evaluation), site);
  return inert(site);
}

const done = (term: Term, site: Site): Term => started(() => term, site, site.evaluation);

const TOKEN_SOURCE = namespace({ Token: constant(noToken) });

export const TASKS: Symbols = {
  Task: namespace({
    WhenAll: { call: (args, site) => started(() => WAIT_FOR_ALL.call!(args, site), site, site.evaluation) },
    WaitAll: WAIT_FOR_ALL,
    Delay: method(1, 2, ([length], site) => done(pause(length, site), site)),
    FromResult: method(1, 1, ([result], site) => done(result, site)),
    CompletedTask: constant((site) => done(inert(site), site)),
  }),
  Thread: namespace({ Sleep: method(1, 1, ([length], site) => pause(length, site)) }),
  CancellationToken: { ...method(0, 0, (_, site) => noToken(site)), members: { None: constant(noToken) } },
  CancellationTokenSource: method(0, 1, ([limit], site) => {
    if (limit) site.evaluation.warn('ignored-setup', 'the time after which this cancels is left out', site);
    return builtinTerm('a source of cancellation', TOKEN_SOURCE, site);
  }),
};
