// A Mongoose query, and the operation that it sends.
import { call } from '../../evaluator/access';
import { perform } from '../../evaluator/driver/methods';
import { isWindow } from '../../evaluator/driver/windows';
import { branch } from '../../evaluator/flow/branches';
import { raise } from '../../evaluator/flow/throwing';
import { asOperation, awaited } from '../../evaluator/promises';
import { isNull, test } from '../../evaluator/run-time/conditions';
import { lengthOf } from '../../evaluator/run-time/documents';
import { compute, valueOf } from '../../evaluator/run-time/types';
import { keywordOf } from '../../evaluator/signatures';
import type { Builtin, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import { OPERATIONS } from '../../ir/operations';
import type { OperationName } from '../../ir/operations';
import type { Value } from '../../ir/values';
import { isOn } from '../javascript/driver-options';
import { Conditions } from './conditions';
import { Deferred, promised } from './deferred';
import { storedDocument } from './documents';
import { projectionOf } from './fields';
import { castArrayFilters } from './filters';
import { stateOf } from './state';
import { castUpdate, isPipeline } from './updates';
import type { Model } from './vocabulary';
import { warnOfSchema } from './warnings';

/** The options that Mongoose keeps for itself. */
export const OWN_OPTIONS =
  /^(lean|runValidators|context|useFindAndModify|omitUndefined|setDefaultsOnInsert|timestamps|strict|updatePipeline|strictPopulate|validateBeforeSave)$/;

/** What a query may be given, and the driver leaves out of an operation that has no use for it. */
const SPARE_OPTIONS = /^(projection|sort|limit|skip|batchSize|returnDocument)$/;

export type QueryMethods = Readonly<Record<string, (query: Query) => Builtin>>;

export class Query extends Deferred {
  operation: OperationName = 'find';
  readonly conditions: Conditions;
  /** The field that the `where` chain is at. */
  path?: string;
  /** The update, the replacement, or the field of a distinct. */
  operand?: Value;
  fields?: Value;
  sort?: Value;
  readonly options = new Map<string, Term>();
  /** What `orFail` throws. */
  failure?: Term;

  constructor(
    readonly model: Model,
    private readonly methods: QueryMethods,
    site: Site,
  ) {
    super('a query', site);
    this.conditions = new Conditions({ model, evaluation: site.evaluation }, site);
  }

  get writes(): boolean {
    return OPERATIONS[this.operation].access === 'write';
  }

  get isStream(): boolean {
    return this.operation === 'find';
  }

  protected get methodNames(): string[] {
    return Object.keys(this.methods);
  }

  protected method(name: string): Builtin | undefined {
    return Object.hasOwn(this.methods, name) ? this.methods[name]!(this) : undefined;
  }

  clone(site: Site): Query {
    const { operation, path, operand, fields, sort, failure } = this;
    const copy = Object.assign(new Query(this.model, this.methods, site), {
      operation,
      path,
      operand,
      fields,
      sort,
      failure,
    });
    for (const [name, value] of this.options)
      copy.options.set(
        name,
        isWindow(value) ? applicationLogic('copying a query that is built under conditions', site) : value,
      );
    this.conditions.copyTo(copy.conditions, site);
    this.handOver(copy);
    return copy;
  }

  private flag(name: string, site: Site): boolean | undefined {
    const term = this.options.get(name) ?? stateOf(this.evaluation).settings.get(name);
    return term && isOn(term, site);
  }

  private arguments(filter: Value, site: Site): (Value | undefined)[] {
    const { operation, operand, model, evaluation } = this;
    if (operation === 'distinct') return [operand, filter];
    if (!operand || !/update|replace/i.test(operation)) return [filter];
    const casting = { model, evaluation, strict: this.flag('strict', site), isWrite: true };
    const hasTimestamps = this.flag('timestamps', site) ?? true;
    if (operation === 'replaceOne' || operation === 'findOneAndReplace')
      return [filter, storedDocument(operand, { by: operation, hasTimestamps }, casting)];
    if (isPipeline(operand) && !this.flag('updatePipeline', site))
      evaluation.warn(
        'legacy-operation',
        'Mongoose now takes a pipeline for an update only with updatePipeline; it is kept',
        operand,
      );
    const isUpsert = Boolean(model.schema && this.flag('upsert', site));
    const setsDefaults = this.flag('setDefaultsOnInsert', site) ?? true;
    return [filter, castUpdate(operand, { filter, isUpsert, hasTimestamps, setsDefaults }, casting)];
  }

  private checkFound(result: Term, site: Site): void {
    const { operation, evaluation, failure } = this;
    const value = valueOf(result, evaluation);
    const counted = operation.startsWith('delete') ? 'deletedCount' : 'matchedCount';
    const isZero = (count: Value, zero: Value): Value => test('equal', [count, zero], site);
    const isMissing = operation.startsWith('findOne')
      ? isNull(value, site, evaluation)
      : operation === 'find'
        ? isZero(lengthOf(value, site, evaluation), build.int32(0, site))
        : isZero({ ...compute('countOf', [value], 'int64', site), counted }, build.int64(0n, site));
    const error = (): Term =>
      failure!.kind === 'function'
        ? call(failure!, { positional: [], keywords: [] }, site, evaluation)
        : failure!;
    branch(
      isMissing,
      () => raise(error(), site, evaluation),
      () => {},
      site,
      evaluation,
    );
  }

  protected send(at: Site, asCursor: boolean): Term {
    const { operation, model, evaluation } = this;
    const site = { ...at, name: operation };
    const finds = operation.startsWith('find');
    const hasValues = finds || Boolean(this.operand && this.writes) || !this.conditions.isEmpty;
    warnOfSchema(model, operation, site, {
      hasValues,
      validates: this.writes && this.flag('runValidators', site),
    });
    const terms = this.arguments(this.conditions.cast(site), site);
    const options = new Map(this.options);
    const arrayFilters = options.get('arrayFilters');
    if (arrayFilters && terms[1])
      options.set(
        'arrayFilters',
        castArrayFilters(evaluation.toValue(arrayFilters), terms[1], { model, evaluation }),
      );
    if (finds) options.set('projection', projectionOf(this.fields, model, site, evaluation));
    if (this.sort) options.set('sort', this.sort);
    if (operation === 'distinct' && (options.has('limit') || options.has('skip')))
      refuse('invalid-argument', 'distinct cannot have a limit or a skip', site);
    if (operation !== 'find' && isWindow(options.get('limit')))
      applicationLogic(`a limit for ${operation} that is set only under a condition`, site);
    const allowed: readonly string[] = OPERATIONS[operation].options;
    const keywords = [...options]
      .filter(([name]) => !OWN_OPTIONS.test(name) && (allowed.includes(name) || !SPARE_OPTIONS.test(name)))
      .map(([name, value]) => keywordOf(name, value));
    const lean = options.get('lean');
    const isHydrated = finds && (!lean || (lean.kind === 'boolean' && !lean.value));
    if (isHydrated) stateOf(evaluation).found.set(model.name, model);
    const handle = { ...model.collection(site), model: isHydrated ? model.name : undefined };
    const result = (): ReturnType<typeof perform> => perform(operation, handle, terms, keywords, site);
    if (asCursor) return result();
    if (!this.failure || !(finds || this.writes)) return promised(result(), site);
    const checked = (): Term => {
      const found = awaited(promised(result(), site), site, evaluation);
      this.checkFound(found, site);
      return found;
    };
    return asOperation(checked, site, evaluation);
  }
}
