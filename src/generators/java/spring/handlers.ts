// The template wraps the driver's exceptions in Spring's. A session and the driver's own collections do not.
import { mayFailInBulk, reaches } from '../../../ir/blocks';
import type { Block, Handler } from '../../../ir/flow';
import type { StatementOf } from '../../../ir/statements';
import type { Computed } from '../../../ir/values';
import type { Variable } from '../../../ir/variables';
import { code } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { use } from '../../families/jvm/classes';
import { clauses, headed, linesOf } from '../../families/jvm/forms';
import type { Clause } from '../../families/jvm/forms';
import { liveHandlers } from '../../families/jvm/handlers';
import { defined, spring } from './classes';
import { usesTemplate } from './routes';

const codeOf = (name: string, context: Context): string => `${defined('codeOf', context)}(${name})`;

export const errorCode = ({ operands: [error] }: Computed, context: Context): Doc =>
  codeOf(context.name((error as { variable: Variable }).variable), context);

const throwsSprings = (body: Block, context: Context): boolean =>
  reaches(
    body,
    (each) => each.kind === 'rethrow' || (each.kind === 'call' && usesTemplate(each.call, context)),
  );

const throwsDrivers = (body: Block, context: Context): boolean =>
  reaches(body, (each) =>
    each.kind === 'call'
      ? !usesTemplate(each.call, context)
      : /^(rethrow|session)$|ransaction$/.test(each.kind),
  );

const IGNORED: Variable = { name: 'ignored', type: 'error', origin: 'generated' };

/** Writes the clauses of one `try`. */
class Catcher {
  private readonly isSprings: boolean;
  private readonly isDrivers: boolean;

  constructor(
    private readonly body: Block,
    private readonly context: Context,
  ) {
    this.isDrivers = throwsDrivers(body, context);
    this.isSprings = !this.isDrivers || throwsSprings(body, context);
  }

  private get classes(): Doc[] {
    return [
      ...(this.isSprings ? [spring('DataAccessException')] : []),
      ...(this.isDrivers ? [use('MongoException')] : []),
    ];
  }

  /** The class that takes just the handler's errors. In a bulk, Spring looks at more than the first failed write. */
  private classOf({ catches }: Pick<Handler, 'catches'>): Doc | undefined {
    if (catches === 'any') return 'RuntimeException';
    if (catches === 'driver') return this.classes.reduce((first, second) => code`${first} | ${second}`);
    if (catches === 'bulkWrite') return this.isSprings ? undefined : use('MongoBulkWriteException');
    return this.isDrivers || mayFailInBulk(this.body) ? undefined : spring('DuplicateKeyException');
  }

  private testOf({ catches }: Handler, name: string): Doc {
    if (catches === 'duplicateKey') return `${codeOf(name, this.context)} == 11000`;
    const bulk = use('MongoBulkWriteException');
    const tests =
      catches === 'driver'
        ? this.classes.map((type) => code`${name} instanceof ${type}`)
        : [...(this.isSprings ? [`${name}.getCause()`] : []), ...(this.isDrivers ? [name] : [])].map(
            (error) => code`${error} instanceof ${bulk}`,
          );
    return tests.reduce((first, second) => code`${first} || ${second}`);
  }

  /** One clause for a handler that has no class of its own, and for all those after it. */
  private sorting(handlers: readonly Handler[]): Clause {
    const { context } = this;
    const last = handlers.at(-1)!;
    const takesRest = last.catches === 'any' || last.catches === 'driver';
    return context.binding([handlers[0]!.error], (name) => {
      for (const { error } of handlers) context.alias(error, name);
      const branches = (takesRest ? handlers.slice(0, -1) : handlers).map((handler, index): Clause => [
        headed(index ? 'else if' : 'if', this.testOf(handler, name)),
        linesOf(handler.body, context),
      ]);
      const rest: Clause = ['else', takesRest ? linesOf(last.body, context) : [`throw ${name};`]];
      const type = this.classOf(takesRest ? last : { catches: 'driver' })!;
      return [code`catch (${type} ${name})`, [clauses([...branches, rest])]];
    });
  }

  clausesOf(handlers: readonly Handler[]): Clause[] {
    const [first, ...rest] = handlers;
    if (!first) return [];
    const type = this.classOf(first);
    if (!type) return [this.sorting(handlers)];
    const own = this.context.binding([first.body.length ? first.error : IGNORED], (name): Clause => [
      code`catch (${type} ${name})`,
      linesOf(first.body, this.context),
    ]);
    return [own, ...this.clausesOf(rest)];
  }
}

export function tryStatement(statement: StatementOf<'try'>, context: Context): Doc {
  const catcher = new Catcher(statement.body, context);
  const body = linesOf(statement.body, context);
  const handlers = catcher.clausesOf(liveHandlers(statement));
  const hasCleanUp = statement.cleanUp.length > 0 || !handlers.length;
  const cleanUp: Clause[] = hasCleanUp ? [['finally', linesOf(statement.cleanUp, context)]] : [];
  return clauses([['try', body], ...handlers, ...cleanUp]);
}

/** The lines of a transaction's lambda, such that the driver runs it again after a transient error. */
export function retrying(docs: readonly Doc[], body: Block, context: Context): readonly Doc[] {
  if (!throwsSprings(body, context)) return docs;
  const error: Variable = { name: 'error', type: 'error', origin: 'generated' };
  return context.binding([error], (name) => [
    clauses([
      ['try', docs],
      [
        code`catch (${spring('DataAccessException')} ${name})`,
        [`throw ${defined('unwrapped', context)}(${name});`],
      ],
    ]),
  ]);
}
