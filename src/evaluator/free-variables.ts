import type { Warn } from '../ir/diagnostics';
import type { Span } from '../ir/node';
import type { FreePath, Variable, VariableType } from '../ir/variables';

interface Free {
  readonly variable: { -readonly [K in keyof Variable]: Variable[K] };
  readonly path: readonly string[];
  readonly isPlain: boolean;
  readonly uses: Span[];
  isWritten?: boolean;
}

export const identityOf = ({ path, origin }: FreePath): string =>
  path.length === 1 && !origin ? path[0]! : JSON.stringify([origin, ...path]);

const categoryOf = (type: VariableType): string =>
  type === 'database' || type === 'collection' ? type : 'value';

/** One variable for each thing that the application supplies, and a name for each that no other has. */
export class FreeVariables {
  private readonly byIdentity = new Map<string, Free>();

  get size(): number {
    return this.byIdentity.size;
  }

  existingValue(written: FreePath): Variable | undefined {
    return this.byIdentity.get(`value ${identityOf(written)}`)?.variable;
  }

  /** The database of a collection that the application supplies. It takes no name from one that the input writes. */
  impliedDatabase(): Variable {
    return this.variable({ path: ['db'] }, 'database');
  }

  /** A value is named after its whole path, and a database or a collection after the last part. */
  variable(written: FreePath, type: VariableType, at?: Span): Variable {
    const { path, origin, fallback } = written;
    const category = categoryOf(type);
    const key = `${category} ${identityOf(written)}`;
    let free = this.byIdentity.get(key);
    if (!free) {
      const name = category === 'value' ? path.join('_') : path.at(-1)!;
      const isPlain = path.length === 1 && !origin;
      free = {
        variable: { name, type, origin: 'free', written: { path, origin, fallback } },
        path,
        isPlain,
        uses: [],
      };
      this.byIdentity.set(key, free);
    }
    if (at) free.isWritten = true;
    if (at && !free.isPlain) free.uses.push({ start: at.start, end: at.end });
    return free.variable;
  }

  /** Those that came from one parameter of a function, which become its parameters. */
  takeFrom(origin: string): { variable: Variable; path: readonly string[] }[] {
    return [...this.byIdentity].flatMap(([key, { variable, path }]) => {
      if (!variable.written?.origin?.includes(origin)) return [];
      this.byIdentity.delete(key);
      const whole =
        variable.written.origin === origin
          ? path
          : ['', variable.written.origin.split('.').at(-1)!, ...path.slice(1)];
      return {
        variable: Object.assign(variable, {
          origin: 'declared',
          written: undefined,
          isParameter: true,
          isSupplied: true,
        }),
        path: whole,
      };
    });
  }

  /** Renames those that share a name, and warns of every name that is not the one written. */
  finish(warn: Warn): void {
    const byName = new Map<string, Free[]>();
    const keyOf = ({ variable }: Free, name = variable.name): string =>
      `${categoryOf(variable.type)} ${name}`;
    for (const free of this.byIdentity.values())
      if (free.isWritten && !byName.get(keyOf(free))?.push(free)) byName.set(keyOf(free), [free]);

    for (const namesakes of [...byName.values()]) {
      let number = 1;
      for (const free of namesakes) {
        const { variable, path } = free;
        const isShared = namesakes.length > 1;
        if (isShared && variable.type === 'collection') variable.isAmbiguous = true;
        if (isShared && !free.isPlain) {
          const base = path.filter((name) => name !== 'self' && name !== 'this').join('_');
          variable.name = base;
          while (byName.has(keyOf(free))) variable.name = `${base}_${++number}`;
          byName.set(keyOf(free), [free]);
        }
        if (variable.written!.fallback !== undefined)
          warn(
            'ignored-setup',
            `${variable.name} becomes a variable, and its default is left out`,
            free.uses[0]!,
          );
        if (variable.name === path.at(-1)) continue;
        for (const at of free.uses)
          warn('renamed-variable', `${path.join('.')} becomes the variable ${variable.name}`, at);
      }
    }
  }
}
