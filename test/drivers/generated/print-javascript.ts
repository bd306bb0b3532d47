import type { Dice } from './dice';
import type { Expression, Program, Routine, Statement } from './program';
import { asOperand, filled } from './spelling';

const OPERATORS = { '==': '===', and: '&&', or: '||' };
const HOUR_MS = 3_600_000;

const TRANSACTION_OPTIONS = '{ readConcern: { level: "snapshot" }, writeConcern: { w: "majority" } }';

const indented = (lines: string[]) => lines.map((line) => `  ${line}`);

/** Whether a loop's body can be the callback of forEach, in which `continue` becomes `return`. */
const neverLeaves = (body: Statement[]) => !/"type":"(break|return)"/.test(JSON.stringify(body));

/** Prints a program for mongosh or for Node. The dice choose among spellings. */
export function printJavaScript({ frame, database, body }: Program, dice: Dice, isShell: boolean): string {
  const [wait, async] = isShell ? ['', ''] : ['await ', 'async '];
  const print = isShell ? dice.pick(['print', 'printjson']) : 'console.log';
  const isClockNumber = dice.chance(50);
  /** How each loop around the statement in hand says `continue`. */
  const continuations: string[] = [];

  const all = (items: Expression[]) => items.map(expression).join(', ');
  const operand = (node: Expression) => asOperand(expression(node));

  function operation(node: Expression): string {
    const { collection, method, args, session } = node as Extract<Expression, { type: 'operation' }>;
    return `${operand(collection)}.${method}(${all(args)}${session ? `, { session: ${session} }` : ''})`;
  }

  function expression(node: Expression): string {
    switch (node.type) {
      case 'idiom':
        return filled(dice.pick(node.spellings.javascript), node.args.map(expression));
      case 'literal':
        return JSON.stringify(node.value);
      case 'name':
        return node.name;
      case 'document': {
        const fields = Object.entries(node.fields).map(([key, value]) => `${key}: ${expression(value)}`);
        return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
      }
      case 'list':
        return `[${all(node.items)}]`;
      case 'binary':
        return `${operand(node.left)} ${OPERATORS[node.operator] ?? node.operator} ${operand(node.right)}`;
      case 'not':
        return `!${operand(node.operand)}`;
      case 'choice':
        return `${operand(node.test)} ? ${operand(node.yes)} : ${operand(node.no)}`;
      case 'call':
        return `${wait}${node.name}(${all(node.args)})`;
      case 'database':
        return `${isShell ? 'db.getSiblingDB' : 'client.db'}("${node.name}")`;
      case 'collection': {
        const { name } = node;
        const inShell = [`.${name}`, `.${name}`, `["${name}"]`, `.getCollection("${name}")`];
        return operand(node.database) + (isShell ? dice.pick(inShell) : `.collection("${name}")`);
      }
      case 'operation':
        return (node.method === 'find' || node.method === 'aggregate' ? '' : wait) + operation(node);
      case 'drained':
        return `${wait}${operand(node.cursor)}.toArray()`;
      case 'field':
        return operand(node.document) + (dice.chance(75) ? `.${node.name}` : `["${node.name}"]`);
      case 'insertedId':
        return `${operand(node.result)}.insertedId`;
      case 'clock':
        return isClockNumber ? 'Date.now()' : 'new Date()';
      case 'time': {
        const { clock, hours } = node;
        if (hours === 0) return isClockNumber ? `new Date(${clock})` : clock;
        const offset = `${hours < 0 ? '-' : '+'} ${Math.abs(hours) * HOUR_MS}`;
        return `new Date(${clock}${isClockNumber ? '' : '.getTime()'} ${offset})`;
      }
    }
  }

  const parametersOf = ({ parameters }: Routine) =>
    parameters
      .map(({ name, fallback }) => (fallback ? `${name} = ${expression(fallback)}` : name))
      .join(', ');

  function sequence(statements: Statement[], isTop = false): string[] {
    const isHoisted = (node: Statement) => node.type === 'function' && node.isHoisted;
    const ordered = [...statements.filter((node) => !isHoisted(node)), ...statements.filter(isHoisted)];
    return ordered.flatMap((node) => statement(node, isTop));
  }

  const block = (statements: Statement[]) => indented(sequence(statements));
  const clause = (head: string, statements?: Statement[]) =>
    statements ? [`} ${head} {`, ...block(statements)] : [];

  type Of<Type> = Extract<Statement, { type: Type }>;

  function loop(
    head: string,
    body: Statement[],
    { end = '}', continuation = 'continue', first = [] as string[] } = {},
  ): string[] {
    continuations.push(continuation);
    const lines = [head, ...indented(first), ...block(body), end];
    continuations.pop();
    return lines;
  }

  function each({ name, subject, isCursor, body }: Of<'each'>): string[] {
    const items = expression(subject);
    const cursor = `${name}Cursor`;
    return dice.weighted(
      // In mongosh, `for … of` throws for a cursor inside another such loop.
      [
        !(isShell && isCursor && continuations.length > 0) && 3,
        () => loop(`for ${isCursor ? wait : ''}(const ${name} of ${items}) {`, body),
      ],
      // Node's forEach does not wait for its callback.
      [
        isShell && neverLeaves(body) && 4,
        () =>
          loop(`${asOperand(items)}.forEach((${name}) => {`, body, { end: '});', continuation: 'return' }),
      ],
      [
        isCursor && 1,
        () => [
          `const ${cursor} = ${items};`,
          ...loop(`while (${wait}${cursor}.hasNext()) {`, body, {
            first: [`const ${name} = ${wait}${cursor}.next();`],
          }),
        ],
      ],
    );
  }

  function count({ name, from, to, step, body }: Of<'count'>): string[] {
    const test = `${name} ${step > 0 ? '<' : '>'}${dice.pick(['', '='])} ${expression(to)}`;
    const advance = { 1: '++', '-1': '--' }[step] ?? ` += ${step}`;
    return loop(`for (let ${name} = ${expression(from)}; ${test}; ${name}${advance}) {`, body);
  }

  function handler({ handler: body, isForDuplicates }: Of<'try'>): string[] {
    if (!body || !isForDuplicates) return clause('catch (error)', body);
    const lines = dice.chance(50)
      ? ['if (error.code !== 11000) throw error;', ...sequence(body)]
      : ['if (error.code === 11000) {', ...block(body), '} else {', '  throw error;', '}'];
    return ['} catch (error) {', ...indented(lines)];
  }

  function transaction({ session, form, hasOptions, abortsIf, work }: Of<'transaction'>): string[] {
    const options = hasOptions ? TRANSACTION_OPTIONS : '';
    const [commit, abort] = ['commit', 'abort'].map((verb) => `${wait}${session}.${verb}Transaction();`);
    const body = sequence(work.body);
    const ending = abortsIf
      ? [`if (${expression(abortsIf)}) {`, `  ${abort}`, '} else {', `  ${commit}`, '}']
      : [commit];
    const isCallback = form === 'callback';
    const lines = isCallback
      ? [
          `${wait}${session}.withTransaction(${async}() => {`,
          ...indented(body),
          `}${options && `, ${options}`});`,
        ]
      : [`${session}.startTransaction(${options});`, ...body, ...ending];
    if (!isShell && isCallback && dice.chance(40))
      return [`await client.withSession(async (${session}) => {`, ...indented(lines), '});'];
    return [
      `const ${session} = ${isShell ? 'db.getMongo()' : 'client'}.startSession();`,
      'try {',
      ...indented(lines),
      ...(!isCallback && dice.chance(60) ? ['} catch (error) {', `  ${abort}`, '  throw error;'] : []),
      '} finally {',
      `  ${wait}${session}.endSession();`,
      '}',
    ];
  }

  function say({ label, parts }: Of<'say'>): string {
    const text = dice.weighted(
      [1, () => [`"${label}"`, ...parts.map(expression)].join(', ')],
      [1, () => [`"${label}"`, ...parts.map(operand)].join(' + " " + ')],
      [1, () => `\`${[label, ...parts.map((part) => `\${${expression(part)}}`)].join(' ')}\``],
    );
    return `${isShell ? 'print' : 'console.log'}(${text});`;
  }

  function statement(node: Statement, isTop: boolean): string[] {
    switch (node.type) {
      case 'declare':
        return [`${node.keyword} ${node.name} = ${expression(node.value)};`];
      case 'say':
        return [say(node)];
      case 'each':
        return each(node);
      case 'count':
        return count(node);
      case 'while':
        return loop(`while (${expression(node.test)}) {`, node.body);
      case 'break':
        return ['break;'];
      case 'continue':
        return [`${continuations.at(-1)};`];
      case 'throw':
        return [`throw new Error("${node.message}");`];
      case 'rethrow':
        return ['throw error;'];
      case 'exit':
        return [`${isShell ? 'quit' : 'process.exit'}(${node.status});`];
      case 'transaction':
        return transaction(node);
      case 'assign':
        return [`${node.name} ${node.operator} ${expression(node.value)};`];
      case 'evaluate':
        return [`${expression(node.value)};`];
      case 'print':
        return [`${print}(${expression(node.value)});`];
      case 'return':
        return [node.value ? `return ${expression(node.value)};` : 'return;'];
      case 'if':
        return [`if (${expression(node.test)}) {`, ...block(node.yes), ...clause('else', node.no), '}'];
      case 'try':
        return ['try {', ...block(node.body), ...handler(node), ...clause('finally', node.finalizer), '}'];
      case 'printEach': {
        const { keyword, name } = node;
        const cursor = operand(node.cursor);
        return keyword === 'const' && dice.chance(40)
          ? [`${wait}${cursor}.forEach((${name}) => ${print}(${name}));`]
          : [`for ${wait}(${keyword} ${name} of ${cursor}) ${print}(${name});`];
      }
      case 'function': {
        const [name, parameters] = [node.name, parametersOf(node)];
        if (node.isHoisted || dice.chance(50))
          return [`${async}function ${name}(${parameters}) {`, ...block(node.body), '}'];
        const head = dice.chance(70) ? `(${parameters}) =>` : `function (${parameters})`;
        return [`const ${name} = ${async}${head} {`, ...block(node.body), '};'];
      }
      case 'block':
        return ['{', ...block(node.body), '}'];
      case 'use':
        return [isTop && dice.chance(60) ? `use ${node.database}` : `use("${node.database}");`];
      case 'then': {
        const { promise, callback, meanwhile } = node;
        const head = `${operation(node.operation)}.then(async (${parametersOf(callback)}) => {`;
        const rest = [...block(callback.body), '});'];
        if (meanwhile.length === 0) return [`await ${head}`, ...rest];
        return [`const ${promise} = ${head}`, ...rest, ...sequence(meanwhile), `await ${promise};`];
      }
    }
  }

  function framed(): string[] {
    if (frame === 'snippet') return sequence(body, true);
    if (isShell) return ['function main() {', ...block(body), '}', 'main();'];
    const setUp = [
      'import { MongoClient } from "mongodb";',
      'const client = new MongoClient(process.env.MONGODB_URI);',
    ];
    const work = indented([`const db = client.db("${database}");`, ...sequence(body)]);
    const closing = (lines: string[]) => ['try {', ...lines, '} finally {', '  await client.close();', '}'];
    if (frame === 'connected') return [...setUp, ...closing(work)];
    return [...setUp, 'async function main() {', ...work, '}', ...closing(['  await main();'])];
  }

  return `${framed().join('\n')}\n`;
}
