// Which of the methods of one name a call means.
import { applicationLogic } from '../../ir/application-logic';
import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';
import { isListType, isNumberType } from '../../ir/operators';
import type { Value } from '../../ir/values';
import type { VariableType } from '../../ir/variables';
import type { Parameter } from '../../syntax/tree';
import { typeOfHeld } from '../run-time/types';
import { builtinTerm } from '../terms';
import type { Arguments, Evaluation, Term, TermOf } from '../vocabulary';
import type { ClassRules } from './fields';

type Method = TermOf<'function'>;

const NUMBERS = ['int32', 'int64', 'double'];

function kindOfTerm(term: Term, evaluation: Evaluation): VariableType {
  const known = evaluation.constant(term);
  if (known.kind === 'handle') return known.target.kind;
  if (known.kind === 'result')
    return typeOfHeld({
      ...known,
      kind: 'variable',
      variable: { name: '', type: known.step.shape, origin: 'generated' },
    });
  return known.kind === 'datetime' ? 'date' : typeOfHeld(known as Value);
}

/** How far the argument is from the parameter's type: 0 where it has that, and Infinity where it cannot be given. */
function distance(actual: VariableType, wanted: VariableType | undefined): number {
  const [from, to] = [actual, wanted].map((type) => (type === 'optionalDocument' ? 'document' : type));
  if (from === to) return 0;
  if (!to || from === 'any') return 4;
  if (isListType(from!) && isListType(to)) return 1;
  const widening = isNumberType(from!) && isNumberType(to) ? NUMBERS.indexOf(to) - NUMBERS.indexOf(from) : -1;
  return widening > 0 ? widening : Infinity;
}

function takes(parameters: readonly Parameter[], count: number): boolean {
  const needed = parameters.filter(({ fallback, collects }) => !fallback && !collects).length;
  return count >= needed && (count <= parameters.length || parameters.some(({ collects }) => collects));
}

export function chosenOverload(
  name: string,
  methods: readonly Method[],
  { positional, keywords }: Arguments,
  at: Span & { evaluation: Evaluation },
  rules: ClassRules,
): Method {
  const kinds = positional.map((term) => kindOfTerm(term, at.evaluation));
  const costOf = ({ node: { parameters } }: Method): number =>
    kinds.reduce((sum, kind, position) => {
      const { annotation = '', collects } = parameters[position] ?? parameters.at(-1)!;
      return sum + (collects ? 8 : distance(kind, rules.kindOf(annotation)));
    }, 0);
  const fitting = methods.filter(({ node }) => takes(node.parameters, positional.length + keywords.length));
  if (!fitting.length)
    refuse('invalid-argument', `no ${name} that is declared here takes these arguments`, at);
  const [best, second] = fitting.toSorted((a, b) => costOf(a) - costOf(b)) as [Method, Method?];
  // Of a value whose type is not shown, any overload may be the one that is meant.
  const isClear =
    !second || (costOf(best) < costOf(second) && (costOf(second) === Infinity || !kinds.includes('any')));
  return isClear ? best : applicationLogic(`telling which ${name} these arguments call`, at);
}

export function overloaded(name: string, methods: readonly Method[], rules: ClassRules): Term {
  const [first, second] = methods as [Method, Method?];
  if (!second) return first;
  return builtinTerm(
    name,
    {
      call: (args, site) =>
        chosenOverload(name, methods, args, site, rules).run(args, site, { self: first.self }),
    },
    first,
  );
}
