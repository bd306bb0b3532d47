// The methods that change a list or a dict in place.
import { branch } from '../../../evaluator/flow/branches';
import { append, clear, setKey, unsetKey } from '../../../evaluator/flow/changes';
import { eachOf } from '../../../evaluator/flow/loops';
import { choice, not } from '../../../evaluator/run-time/conditions';
import { asKey, fieldIn, hasKey } from '../../../evaluator/run-time/documents';
import { demand, valueOf } from '../../../evaluator/run-time/types';
import { inert, runTimeValue } from '../../../evaluator/terms';
import type { Change, Site, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import * as build from '../../../ir/build';
import type { Value } from '../../../ir/values';

export function get(receiver: Value, [key, fallback]: Value[], site: Site): Value {
  const { evaluation } = site;
  const known = evaluation.constant(key!);
  const name = known.kind === 'string' ? known : asKey(key!, evaluation);
  const field = fieldIn(receiver, name, 'null', site, evaluation);
  if (!fallback || fallback.kind === 'null') return field;
  return choice(
    hasKey(receiver, name, site, evaluation),
    fieldIn(receiver, name, 'error', site, evaluation),
    fallback,
    site,
    evaluation,
  );
}

const only = ([first, second]: readonly Term[], site: Site): Term =>
  first && !second ? first : applicationLogic(`calling ${site.name} with these arguments`, site);

export const CHANGES: Readonly<Record<string, Change>> = {
  append: ({ variable, keys }, { positional }, site) => (
    append(variable, keys, only(positional, site), site, site.evaluation),
    inert(site)
  ),
  clear: ({ variable, keys }, _, site) => (clear(variable, keys, site, site.evaluation), inert(site)),
  extend: ({ variable, keys }, { positional }, site) => {
    const list = only(positional, site);
    eachOf(
      list,
      (item) => append(variable, keys, item, site, site.evaluation),
      { start: list.start, end: list.end },
      site.evaluation,
    );
    return inert(site);
  },
  update: ({ variable, keys }, { positional: [source, extra], keywords }, site) => {
    const { evaluation } = site;
    const set = (key: Term, value: Term): void => setKey(variable, [...keys, key], value, site, evaluation);
    const known = source && evaluation.constant(source);
    if (
      extra ||
      (!variable.isChanged && (known?.kind !== 'document' || known.entries.length + keywords.length > 1))
    )
      applicationLogic('this update', site);
    if (known?.kind === 'document')
      for (const { key, value } of known.entries) set(build.string(key, value), value);
    else if (source) {
      const entries = runTimeValue('these entries', source, {
        sequence: { kind: 'keys', document: demand(valueOf(source, evaluation), 'document', evaluation) },
      });
      eachOf(
        entries,
        (key, value) => set(key, value()),
        { start: source.start, end: source.end },
        evaluation,
      );
    }
    for (const keyword of keywords) set(build.string(keyword.name, keyword), keyword.value);
    return inert(site);
  },
  pop: ({ variable, keys }, { positional: [key, fallback] }, site) => {
    const { evaluation, start, end } = site;
    if (!key || keys.length || !/ocument$/.test(variable.type))
      return applicationLogic('taking an item out of this', site);
    const holder = build.reference(variable, site);
    const name = valueOf(key, evaluation);
    const slot = `popped ${start}`;
    const isWanted = evaluation.hindsight.of(slot).isAssigned || !fallback;
    const value =
      isWanted &&
      evaluation.named(
        'value',
        fallback
          ? get(holder, [name, valueOf(fallback, evaluation)], site)
          : fieldIn(holder, name, 'error', site, evaluation),
        { start, end: start },
      );
    unsetKey(variable, [key], site, evaluation);
    return value || runTimeValue('what pop gives', { start, end }, { wanted: slot, isIncidental: true });
  },
  setdefault: ({ variable, keys }, { positional: [key, value] }, site) => {
    const { evaluation } = site;
    if (!key || !value || keys.length) return applicationLogic('this use of setdefault', site);
    const isThere = hasKey(build.reference(variable, site), valueOf(key, evaluation), site, evaluation);
    branch(
      not(isThere),
      () => setKey(variable, [key], value, site, evaluation),
      () => {},
      site,
      evaluation,
    );
    return runTimeValue('what setdefault gives', site, { isIncidental: true });
  },
};
