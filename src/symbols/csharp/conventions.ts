// The conventions and the serializers that a text registers.
import { flag } from '../../evaluator/params';
import { namespace, signature } from '../../evaluator/signatures';
import { builtinTerm, describe, inert } from '../../evaluator/terms';
import type { Site, Symbols, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import { method } from '../typed/methods';
import { bsonTypeName } from './bson-classes';
import { contextOf } from './context';
import { callable } from './signatures';

class Convention {
  constructor(readonly apply: (context: ReturnType<typeof contextOf>) => void) {}
}

const registrable = (apply: Convention['apply'], site: Site): Term =>
  builtinTerm(site.name, { instance: new Convention(apply), isSetUp: true }, site);

const conventionIn = (term: Term): Convention =>
  term.kind === 'builtin' && term.builtin.instance instanceof Convention
    ? term.builtin.instance
    : applicationLogic(`registering ${describe(term)}`, term);

export function packOf(first: readonly Term[], site: Site): Term {
  const conventions = first.map(conventionIn);
  const { frame } = site.evaluation.recording;
  const Add = method(1, 1, ([term], at) => {
    at.evaluation.recording.change(frame, at);
    conventions.push(conventionIn(term));
    return inert(at);
  });
  const instance = new Convention((context) => conventions.forEach(({ apply }) => apply(context)));
  return builtinTerm('a pack of conventions', { instance, members: { Add } }, site);
}

function register(term: Term, site: Site): Term {
  const context = contextOf(site.evaluation);
  if (context.hasMapped) applicationLogic('registering this after a class has been mapped', site);
  if (site.evaluation.recording.frame.nearest('branch', 'loop'))
    applicationLogic('registering this under a condition', site);
  conventionIn(term).apply(context);
  return inert(site);
}

function isForAll(filter: Term): boolean {
  const [only] = filter.kind === 'function' ? filter.node.body.statements : [];
  return only?.kind === 'return' && only.value?.kind === 'boolean' && only.value.value;
}

const REGISTER_SERIALIZER = method(1, 2, (terms, site) => register(terms.at(-1)!, site));

export const SERIALIZER_SET_UP: Symbols = {
  RegisterSerializer: REGISTER_SERIALIZER,
  TryRegisterSerializer: REGISTER_SERIALIZER,
};

export const CONVENTIONS: Symbols = {
  ConventionPack: method(0, 0, packOf),
  ConventionRegistry: namespace({
    Register: callable('name conventions filter', ([, pack, filter], site) =>
      isForAll(filter)
        ? register(pack, site)
        : applicationLogic('registering conventions for only some classes', filter),
    ),
  }),
  CamelCaseElementNameConvention: method(0, 0, (_, site) =>
    registrable((context) => (context.isCamelCase = true), site),
  ),
  IgnoreExtraElementsConvention: method(1, 1, (_, site) => registrable(() => {}, site)),
  IgnoreIfNullConvention: signature([flag('ignoreIfNull')], ([isOn], site) =>
    registrable((context) => (context.ignoresNull = isOn), site),
  ),
  EnumRepresentationConvention: callable('representation', ([type], site) => {
    const name = bsonTypeName(site.evaluation.constant(type));
    return registrable((context) => (context.enumRepresentation = name), site);
  }),
  GuidSerializer: callable('guidRepresentation', ([written], site) => {
    const name = site.evaluation.constant(written);
    return name.kind === 'string'
      ? registrable((context) => (context.guidRepresentation = name.value), site)
      : applicationLogic('storing every Guid as another type', written);
  }),
  BsonClassMap: { otherMembers: (_, at) => applicationLogic('a class map that code sets up', at) },
};
