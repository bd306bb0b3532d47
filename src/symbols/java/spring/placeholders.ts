// The JSON of a repository's annotations, in which `?0` stands for a method's argument.
import { isRunTime, typeOfHeld } from '../../../evaluator/run-time/types';
import { joinText } from '../../../evaluator/texts';
import type { Site, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import { excerpt, refuse } from '../../../ir/diagnostics';
import { lookUp } from '../../../ir/tables';
import { resolved } from '../../../ir/values';
import type { Entry, Value } from '../../../ir/values';
import type { JsonMeaning } from '../../../visitors/shell-json';
import { regexOf } from '../../typed/bson';
import { declaredKind } from '../../typed/conversions';
import { jsonMeaning, parsedShellJson, SHELL_NAMES } from '../../typed/shell-json';
import { BSON_CLASSES } from '../bson-classes';
import { patternOf } from '../builders/filters';

export interface Parameter {
  readonly name: string;
  readonly type: string;
  readonly term: Term;
}

const PLACEHOLDER = /(\?\d+|[?:]#\{[^}]*\})/;

export class Binder {
  constructor(
    private readonly parameters: readonly Parameter[],
    private readonly site: Site,
  ) {}

  /** Of Spring's expressions only those are read that name an argument. */
  private argument(text: string): Term {
    const [, position, index, name] =
      /^\?(\d+)$|^.#\{\s*(?:\[(\d+)\]|#(\w+))\s*\}$/.exec(text) ??
      applicationLogic(`the expression ${excerpt(text)}`, this.site);
    const found = name
      ? this.parameters.find((each) => each.name === name)
      : this.parameters[Number(position ?? index)];
    return found?.term ?? refuse('invalid-argument', `this method has no argument for ${text}`, this.site);
  }

  /** Inside quotes or a pattern, an argument becomes text. */
  text(text: string): Term {
    const parts = text.split(PLACEHOLDER).map((part, place) => (place % 2 ? this.argument(part) : part));
    return joinText(parts.filter(Boolean), this.site, this.site.evaluation);
  }

  /** What stands for a constant that the JSON's own reader would need, such as the pattern of `$regex`. */
  private wrapped(entries: readonly Entry[]): Value | undefined {
    const { site } = this;
    const [first, second] = entries;
    if (!first || entries.every(({ value }) => !isRunTime(resolved(value)) && value.kind !== 'variable'))
      return undefined;
    if (first.key === '$oid' && !second) return this.objectId(first.value);
    if (
      first.key === '$date' &&
      !second &&
      declaredKind(first.value, site.evaluation) !== 'string' &&
      typeOfHeld(first.value) === 'date'
    )
      return first.value;
    const [pattern, flags] = ['$regex', '$options'].map(
      (key) => entries.find((entry) => entry.key === key)?.value,
    );
    if (pattern && flags && entries.length === 2) return patternOf(pattern, flags, site);
    return /^\$(date|number\w+|binary|uuid|regularExpression|timestamp)$/.test(first.key)
      ? applicationLogic(`an argument inside ${first.key}`, site)
      : undefined;
  }

  private objectId(hex: Value): Value {
    const { site } = this;
    return site.evaluation.toValue(BSON_CLASSES.ObjectId!.call!({ positional: [hex], keywords: [] }, site));
  }

  parsed(json: Term): Value {
    const { site } = this;
    const { evaluation } = site;
    const known = evaluation.constant(json);
    if (known.kind === 'string' && /[?:]#\{[^{}]*\{/.test(known.value))
      applicationLogic("an expression of Spring's that does more than name an argument", json);
    const usual = jsonMeaning(SHELL_NAMES, site);
    const meaning: JsonMeaning = {
      // Unlike the driver, Spring leaves a lone $regex as the operator that it is.
      document: (entries) =>
        entries.length === 1 && entries[0]!.key === '$regex'
          ? build.document(entries, site)
          : (this.wrapped(entries) ?? usual.document(entries)),
      named: (name, args, isNew) => {
        if (name === 'ObjectId' && args?.length === 1) return this.objectId(args[0]!);
        return !args && !lookUp(SHELL_NAMES, name)
          ? build.string(name, site)
          : usual.named(name, args, isNew);
      },
      placeholder: (text) => evaluation.toValue(this.argument(text)),
      text: (text) => evaluation.toValue(this.text(text)),
      regex: (pattern, flags) => regexOf(this.text(pattern), build.string(flags, site), site),
    };
    return parsedShellJson(json, meaning, site);
  }
}
