// The blocks around the code being written, which decide what a jump frees and where it lands.
import { neverEnds } from '../../../ir/blocks';
import type { Block } from '../../../ir/flow';
import type { Variable } from '../../../ir/variables';
import { isTall } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { PAGE } from './literals';

export type Exit = 'failure' | 'break' | 'continue' | 'return' | 'exit';

/** For each way out that ends at a block's edge, the lines that make the jump. */
export type Landings = Partial<Record<Exit, () => Doc[]>>;

/** What the code has shown of a variable, or of a setting by its name, and under which name it keeps that. */
export type Facts = Map<Variable | string, Map<string, string>>;

export interface Frame {
  /** The lines that free what the block holds so far, in the order of declaration. */
  readonly frees: Doc[];
  readonly landings?: Landings;
}

interface Stack {
  readonly frames: Frame[];
  /** One table for the function, and one for each open block. */
  readonly facts: Facts[];
  readonly labels: Set<string>;
}

const stacks = new WeakMap<Context, Stack>();

function stackOf(context: Context): Stack {
  if (!stacks.has(context)) stacks.set(context, { frames: [], facts: [new Map()], labels: new Set() });
  return stacks.get(context)!;
}

export const framesOf = (context: Context): readonly Frame[] => stackOf(context).frames;

export const factsOf = (context: Context): readonly Facts[] => stackOf(context).facts;

/** Writes the body of a function, which no jump leaves. */
export function withOwnFrames<T>(write: () => T, context: Context): T {
  const outer = stackOf(context);
  stacks.delete(context);
  const result = write();
  stacks.set(context, outer);
  return result;
}

/** A label is known in the whole function, so its name cannot come from a block's. */
export function newLabel(base: string, context: Context): string {
  const { labels } = stackOf(context);
  let name = base;
  for (let repeat = 2; labels.has(name); repeat++) name = base + repeat;
  labels.add(name);
  return name;
}

export interface Aside<T> {
  readonly result: T;
  readonly setUps: Doc[];
  readonly cleanUps: Doc[];
}

/** What `write` gives, with the lines that it needs before and after it, for braces of their own. */
export function aside<T>(write: () => T, context: Context, landings?: Landings): Aside<T> {
  const { frames, facts } = stackOf(context);
  const frame: Frame = { frees: [], landings };
  frames.push({ frees: context.pendingCleanUps.toReversed() }, frame);
  facts.push(new Map());
  const written = context.apart(write);
  frames.length -= 2;
  facts.pop();
  return { ...written, cleanUps: [...written.cleanUps, ...frame.frees.toReversed()] };
}

/** The lines of a block. One statement may take many, so such a one starts after a blank line. */
export function stepsOf(statements: Block, context: Context): Doc[] {
  return context
    .block(statements)
    .flatMap((doc, index, docs) => (docs[index - 1] && isTall(doc, PAGE.width) ? ['', doc] : [doc]));
}

export interface Opening {
  readonly landings?: Landings;
  /** Writes the block's first lines as set-up. */
  readonly enter?: () => void;
}

/** The lines of a block, which frees at its end what it has declared. */
export function scoped(statements: Block, context: Context, { landings, enter }: Opening = {}): Doc[] {
  const write = (): Doc[] => {
    enter?.();
    return stepsOf(statements, context);
  };
  const { result, setUps, cleanUps } = aside(write, context, landings);
  return [...setUps, ...result, ...(neverEnds(statements) ? [] : cleanUps)];
}

export const lands = (exit: Exit, context: Context): boolean =>
  framesOf(context).some(({ landings }) => landings?.[exit]);

/** The lines that free what the jump leaves behind, and make it. `outermost` is for one that no block takes. */
export function leaving(exit: Exit, context: Context, outermost: () => Doc[] = () => []): Doc[] {
  const freed = context.pendingCleanUps;
  for (const { frees, landings } of framesOf(context).toReversed()) {
    freed.push(...frees.toReversed());
    const jump = landings?.[exit];
    if (jump) return [...freed, ...jump()];
  }
  return [...freed, ...outermost()];
}

export const LOOP: Landings = { break: () => ['break;'], continue: () => ['continue;'] };
