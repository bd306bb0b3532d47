import { serialize } from 'bson';
import { readShell } from '../../inputs/extended-shell';
import { TRANSLATABLE } from '../../ir/application-logic';
import type { Call } from '../../ir/calls';
import { commandsOf } from '../../ir/commands';
import { refuse } from '../../ir/diagnostics';
import { MAX_SIZE } from '../../ir/limits';
import type { Source } from '../../ir/statements';
import type { VariableType } from '../../ir/variables';
import { distributions } from '../data/distributions';
import type { Functions } from '../data/distributions';
import { templateOf } from '../data/template';
import type { Template } from '../data/template';
import { placing, WorkloadError } from '../problems';
import type { Place, Problem } from '../problems';
import type { Collection, Operation, Workload } from '../workload';
import { checkType, readBody } from './body';
import { BUILT_INS } from './built-ins';
import { checkCall } from './confinement';
import { DefinitionFile } from './file';
import type { Path } from './file';
import { missingCollections } from './missing-collections';
import type { Definition, OperationDefinition } from './schema';
import { readSettings } from './settings';
import { callsIn, WHOLE, workOf } from './work';

/** Shell syntax would take this for a subtraction or a division, and give a number. */
const BARE_DATE = /^\d{1,4}([-/])\d{1,2}\1\d{1,4}$/;

const encoded = (document: Template): Template => ({
  type: 'binary',
  bytes: document.bytes,
  draw: (drawing) => serialize(document.draw(drawing) as Map<string, unknown>),
});

/** Reads the shell syntax inside a definition. One mistake does not hide those in its other parts. */
class DefinitionReader {
  private readonly problems: Problem[] = [];
  private readonly warnings: Problem[] = [];
  private readonly functions: Functions;

  constructor(
    private readonly file: DefinitionFile,
    private readonly definition: Definition,
  ) {
    const counts = Object.entries(definition.collections).map(([name, { count }]) => [name, count] as const);
    this.functions = distributions(new Map(counts));
  }

  read(): Workload {
    const { definition } = this;
    const collections = this.each(definition.collections, (name, given) => this.collection(name, given));
    const setup = this.each({ ...[definition.setup].flat() }, (index, text) =>
      this.setup(Array.isArray(definition.setup) ? ['setup', Number(index)] : ['setup'], text as string),
    ).flat();
    const operations = this.each(definition.operations, (name, given) => this.operation(name, given));
    if (this.problems.length) throw new WorkloadError(this.problems);
    const creations = setup.filter(({ call }) => call.operation === 'createCollection');
    const missing = missingCollections(
      collections,
      setup.map(({ call }) => call),
      operations,
    );
    return {
      ...definition,
      description: definition.description ?? '',
      collections,
      creations: creations.flatMap(({ commands }) => commands),
      setup: setup.filter((each) => !creations.includes(each)).flatMap(({ commands }) => commands),
      operations,
      warmup: definition.warmup ?? Math.ceil(definition.iterations / 10),
      threads: [...new Set([definition.threads].flat())],
      warnings: [...this.warnings, ...missing],
    };
  }

  private each<T, R>(parts: Record<string, T>, read: (name: string, part: T) => R): R[] {
    return Object.entries(parts).flatMap(([name, part]) => {
      try {
        return [read(name, part)];
      } catch (error) {
        if (!(error instanceof WorkloadError)) throw error;
        this.problems.push(...error.problems);
        return [];
      }
    });
  }

  private fail(path: Path, message: string): never {
    throw new WorkloadError([this.file.atKey(path, message)]);
  }

  /** The reader's advice is for someone who translates a query, and knows nothing of distributions. */
  private placeAt(path: Path): Place {
    const advice = `a workload computes nothing, and draws its values with ${Object.keys(this.functions).join(', ')}`;
    return (message, at) => this.file.atValue(path, message.replace(TRANSLATABLE, advice), at);
  }

  private shell<T>(path: Path, text: string, use: (source: Source) => T): T {
    const place = this.placeAt(path);
    return placing(place, () =>
      use(
        readShell(text, (_code, message, at) => void this.warnings.push(place(message, at)), this.functions),
      ),
    );
  }

  private template(path: Path, text: string, type: VariableType): Template {
    if (BARE_DATE.test(text)) {
      throw new WorkloadError([this.file.atValue(path, 'write a date as ISODate("2024-01-31")')]);
    }
    return this.shell(path, text, (source) => {
      if (source.kind !== 'values' || source.values.length !== 1)
        refuse('syntax', 'expected one value', WHOLE);
      const template = templateOf(source.values[0]!);
      checkType(String(path.at(-1)), template, type, WHOLE);
      if (template.type === 'document' && template.bytes > MAX_SIZE) {
        refuse('limit-exceeded', "this can pass MongoDB's limit of 16 MiB for a document", WHOLE);
      }
      return template;
    });
  }

  private collection(name: string, given: Definition['collections'][string]): Collection {
    const path = ['collections', name];
    if (given.count && !given.document) this.fail(path, `${name} has a count, so it needs a document`);
    const [document, shardKey] = (['document', 'shardKey'] as const).map((key) =>
      given[key] === undefined ? undefined : this.template([...path, key], given[key], 'document'),
    );
    return { name, count: given.count, document, shardKey };
  }

  private setup(path: Path, text: string): { call: Call; commands: Template[] }[] {
    return this.shell(path, text, (source) =>
      callsIn(workOf(source)).map((call) => {
        checkCall(call);
        return { call, commands: commandsOf(call).map(templateOf) };
      }),
    );
  }

  private operation(name: string, given: OperationDefinition): Operation {
    const path = ['operations', name];
    const { weight, run, builtin } = given;
    if ((run === undefined) === (builtin === undefined))
      this.fail(path, `${name} needs either run or builtin`);
    const types = builtin ? BUILT_INS[builtin]! : {};
    const declared = new Map(
      Object.entries(given.parameters).map(([key, value]) => {
        const at = [...path, 'parameters', key];
        const text = typeof value === 'number' ? (this.file.sourceAt(at) ?? value) : value;
        return [key, this.template(at, String(text), Object.hasOwn(types, key) ? types[key]! : 'any')];
      }),
    );
    const place = this.placeAt([...path, 'run']);
    if (builtin) return { ...this.builtIn(path, builtin, declared), weight, place };

    const settings = { ...this.definition, ...given };
    const read = this.shell([...path, 'run'], run!, (source) => readBody(source, declared, settings));
    for (const key of declared.keys()) {
      if (!read.parameters.has(key))
        this.warnings.push(this.file.atKey([...path, 'parameters', key], `${key} is never used`));
    }
    return { name, weight, ...read, place };
  }

  private builtIn(
    path: Path,
    builtin: string,
    declared: Map<string, Template>,
  ): Omit<Operation, 'weight' | 'place'> {
    const needed = Object.keys(BUILT_INS[builtin]!);
    if (needed.length !== declared.size || !needed.every((key) => declared.has(key))) {
      this.fail([...path, 'parameters'], `${builtin} takes ${needed.join(' and ') || 'no parameters'}`);
    }
    if (builtin === 'decode') {
      declared.set('bytes', encoded(declared.get('document')!));
      declared.delete('document');
    }
    return { name: `builtin-${builtin}`, parameters: declared, writes: false };
  }
}

/** Checks a definition's text, or throws a WorkloadError. `file` names it in messages. */
export function readDefinition(text: string, file: string): Workload {
  const yaml = new DefinitionFile(file, text.replace(/\r(?!\n)/g, '\n'));
  return new DefinitionReader(yaml, readSettings(yaml)).read();
}
