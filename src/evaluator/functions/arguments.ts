// Which of a call's arguments each parameter gets.
import * as build from '../../ir/build';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { namesIn } from '../../syntax/locals';
import { bind } from '../signatures';
import type { Arguments, Term } from '../vocabulary';
import type { Activation } from './activation';

/** A term for each parameter that is given one. */
export type Given = readonly (Term | undefined)[];

export function matched(name: string, args: Arguments, activation: Activation, at: Span): Given {
  const { evaluation, parameters } = activation;
  const { types } = evaluation.rules;
  const given = byPlace(name, args, activation, at);
  if (!types) return given;
  return given.map((term, position) => {
    const type = parameters[position]?.annotation;
    return term && type ? types.converted(term, type, evaluation) : term;
  });
}

function byPlace(name: string, args: Arguments, activation: Activation, { start, end }: Span): Given {
  const { evaluation, parameters } = activation;
  const at = { start, end };
  const rest = parameters.findIndex(({ collects }) => collects === 'positional');
  const positional = [...args.positional];
  if (rest >= 0) {
    const others = positional.splice(rest).map((term) => evaluation.toValue(term));
    positional[rest] = build.array(others, at);
  }
  if (!evaluation.rules.functions.checksArguments) return positional;

  const names = parameters.map(({ pattern, collects }) => (collects ? '' : (namesIn(pattern)[0] ?? '')));
  const { bound, others } = bind({ ...args, positional }, names, { name, evaluation, ...at });
  const named = parameters.findIndex(({ collects }) => collects === 'named');
  if (named >= 0) {
    const entries = others.map((each) => build.entry(each.name, evaluation.toValue(each.value), each));
    bound[named] = build.document(entries, at);
  } else if (others[0])
    refuse('invalid-argument', `${name} has no argument named ${others[0].name}`, others[0]);
  const missing = parameters.findIndex(({ fallback }, index) => !fallback && !bound[index]);
  return missing < 0 ? bound : refuse('invalid-argument', `${name} needs its ${names[missing]}`, at);
}
