// Groups each call that gives an error with the statements that look at that error.
import type { Span } from '../../ir/node';
import { intrinsicCall, name } from '../../syntax/nodes';
import { looksAt, nodesIn } from '../../syntax/search';
import type { Expression, Statement, StatementOf } from '../../syntax/tree';

type Checked = StatementOf<'checked'>;

const ERROR_NAME =
  /^(err\d*|err_?(?!Msg|Message|Str|Text|Count|Code|Ch|Res)[A-Z]\w*|(?!has|is|on)[a-z]\w*(Err|Error|_err)\d*)$/;
const MAKES_AN_ERROR = /^(errors\.(New|Errorf)|fmt\.Errorf|status\.Errorf?)$/;
const KEEPS_ITS_ERROR = /^(FindOne\w*|RunCommand)$/;
const GIVES_KEPT_ERROR = /^(Decode|Err|Raw|DecodeBytes)$/;
/** How far after its call an error is looked for, so that a long function is not searched again for each. */
const MAX_DISTANCE = 24;

export const isErrorName = (name: string): boolean => ERROR_NAME.test(name);

const pathOf = (node: Expression): string =>
  node.kind === 'name'
    ? node.name
    : node.kind === 'member' && node.first.kind === 'name'
      ? `${node.first.name}.${node.name}`
      : '';

/** Whether the expression is sure to be an error, as `errors.New(…)`, `&NotFound{}` and `ErrNotFound` are. */
export function isSureError(node: Expression): boolean {
  if (node.kind === 'call')
    return node.first.kind === 'intrinsic'
      ? /^\((&|composite)\)$/.test(node.first.name)
      : MAKES_AN_ERROR.test(pathOf(node.first));
  return /(^|\.)[eE]rr[A-Z]\w*$/.test(pathOf(node));
}

export const throwing = (error: Expression, { start, end }: Span): Statement => ({
  kind: 'throw',
  value: intrinsicCall('(error)', [error], error),
  start,
  end,
});

/** `error` is empty where the error is not kept. */
export const checked = (
  error: string,
  action: readonly Statement[],
  source: Expression,
  { start, end }: Span,
  traits?: Partial<Checked>,
): Checked => ({
  kind: 'checked',
  error,
  action,
  call: source.kind === 'call' ? source : undefined,
  checks: [],
  ...traits,
  start,
  end,
});

/** What stands for an expression that gives nothing but an error. */
export const actionOf = (source: Expression): Statement[] =>
  source.kind === 'null'
    ? []
    : [isSureError(source) ? throwing(source, source) : intrinsicCall('(outcome)', [source], source)];

/** `if result.Decode(&x) != nil`, as the check of an error that has a name. Any other `if` is itself. */
export function withOwnError(choice: StatementOf<'if'>): Statement {
  const { test } = choice;
  if (test.kind !== 'operator' || !/^[!=]=$/.test(test.operator)) return choice;
  const { first: source } = test;
  if (
    source.kind !== 'call' ||
    source.first.kind !== 'member' ||
    !/^(Decode|Err|All|Drop|Ping)$/.test(source.first.name)
  )
    return choice;
  const error = name('tested error', source);
  return checked(error.name, actionOf(source), source, choice, {
    checks: [{ ...choice, test: { ...test, first: error } }],
  });
}

const isPlainDeclaration = (node: Statement): boolean =>
  node.kind === 'declaration' &&
  node.value?.kind === 'call' &&
  node.value.first.kind === 'intrinsic' &&
  node.value.first.name === '(zero)';

/** A result such as that of `FindOne` keeps its error for the next call, so both are one action. */
function withSource(node: Checked, before: Statement[]): Checked {
  const callee = node.call?.first;
  if (callee?.kind !== 'member' || callee.first.kind !== 'name' || !GIVES_KEPT_ERROR.test(callee.name))
    return node;
  const place = before.findLastIndex((each) => !isPlainDeclaration(each));
  const source = before[place];
  if (
    source?.kind !== 'declaration' ||
    source.value?.kind !== 'call' ||
    pathOf(source.pattern as Expression) !== callee.first.name
  )
    return node;
  before.splice(place, 1);
  return { ...node, action: [source, ...node.action!], start: source.start };
}

/** Where nothing asks such a result for its error, that error is ignored. */
function withUnasked(statements: Statement[]): Statement[] {
  const sourceIn = (node: Statement): Expression | undefined =>
    node.kind === 'declaration' &&
    node.value?.kind === 'call' &&
    node.value.first.kind === 'member' &&
    KEEPS_ITS_ERROR.test(node.value.first.name)
      ? node.value
      : undefined;
  if (!statements.some(sourceIn)) return statements;
  const asked = new Set<string>();
  for (const node of nodesIn(statements))
    if (node.kind === 'member' && GIVES_KEPT_ERROR.test(node.name)) asked.add(pathOf(node.first));
  return statements.map((node) => {
    const source = sourceIn(node);
    return source && node.kind === 'declaration' && !asked.has(pathOf(node.pattern as Expression))
      ? checked('', [node], source, node, { declares: true })
      : node;
  });
}

/** The errors of other blocks that a statement's own head looks at. */
function strayIn(statement: Statement, isError: (name: string) => boolean): string | undefined {
  if (statement.kind !== 'if') return undefined;
  for (const node of nodesIn([statement.test]))
    if (node.kind === 'name' && isError(node.name)) return node.name;
  return undefined;
}

/** Where the ways of an `if` end in calls that give an error, the `if err != nil` after it checks each of those. */
function withSunk(before: Statement, { error, checks: [check, ...rest] }: Checked): Statement[] | undefined {
  const test = check?.kind === 'if' && !check.whenFalse && check.test;
  if (!test || test.kind !== 'operator' || test.operator !== '!=' || test.second.kind !== 'null')
    return undefined;
  let isSunk = false;
  const into = (node: Statement): Statement => {
    if (node.kind === 'if')
      return { ...node, whenTrue: into(node.whenTrue), whenFalse: node.whenFalse && into(node.whenFalse) };
    if (node.kind === 'block' && node.statements.length)
      return { ...node, statements: node.statements.with(-1, into(node.statements.at(-1)!)) };
    if (node.kind !== 'checked' || !node.isOuter || node.error !== error) return node;
    isSunk = true;
    return { ...node, checks: [...node.checks, check] };
  };
  const changed = before.kind === 'checked' ? before : into(before);
  return isSunk ? [changed, ...rest] : undefined;
}

export function withChecks(
  statements: readonly Statement[],
  isError: (name: string) => boolean,
  known?: string,
): Statement[] {
  const grouped: Statement[] = [];
  for (let place = 0; place < statements.length; place++) {
    const written = statements[place]!;
    const stray = strayIn(written, isError);
    const { start, end } = written;
    const node: Statement =
      stray && stray !== known ? { kind: 'checked', error: stray, checks: [written], start, end } : written;
    const sunk =
      node.kind === 'checked' && !node.action && grouped.length > 0 && withSunk(grouped.at(-1)!, node);
    if (sunk) {
      grouped.splice(-1, 1, ...sunk);
      continue;
    }
    if (node.kind !== 'checked' || (!node.action && node.error === known)) {
      grouped.push(node);
      continue;
    }
    const ahead = node.error && node.action ? statements.slice(place + 1, place + 1 + MAX_DISTANCE) : [];
    const again = ahead.findIndex(
      (each) => each.kind === 'checked' && each.action && each.error === node.error,
    );
    const own = again < 0 ? ahead : ahead.slice(0, again);
    const checks = own.slice(0, own.findLastIndex((each) => looksAt([each], node.error)) + 1);
    place += checks.length;
    const whole = checks.length
      ? {
          ...node,
          checks: [...node.checks, ...withChecks(checks, isError, node.error)],
          end: checks.at(-1)!.end,
        }
      : node;
    grouped.push(withSource(whole, grouped));
  }
  return withUnasked(grouped);
}
