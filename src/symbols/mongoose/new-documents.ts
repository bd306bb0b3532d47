// `new Model(fields)`, which is filled in and then saved.
import { member } from '../../evaluator/access';
import { asOperation, awaited } from '../../evaluator/promises';
import { compute, demand } from '../../evaluator/run-time/types';
import { builtinTerm, runTimeValue } from '../../evaluator/terms';
import type { Builtin, Site, Term } from '../../evaluator/vocabulary';
import { applicationLogic } from '../../ir/application-logic';
import * as build from '../../ir/build';
import type { Span } from '../../ir/node';
import { fieldOf } from '../../ir/values';
import type { Value } from '../../ir/values';
import { documentOf } from '../../values/documents';
import { positional } from '../javascript/driver-methods';
import { callOptions } from '../javascript/driver-options';
import { newId } from './documents';
import { asVariable, insert, prepared, withId } from './inserts';
import { refuseSaving } from './members';
import { contentOf } from './scalars';
import { noteSign } from './state';
import type { Model } from './vocabulary';

/** `ifUnsaved` refuses any use before a save, for a class that only the save would show to be a model. */
export function newDocument(
  model: Model,
  given: Term | undefined,
  made: Site,
  ifUnsaved?: () => never,
): Term {
  const { evaluation } = made;
  const { recording, hindsight, variables } = evaluation;
  const { frame } = recording;
  const wanted = `made ${made.start} ${made.end}`;
  const isWanted = hindsight.of(wanted).isAssigned;
  let fields = given ? evaluation.toValue(given) : build.document([], made);
  const depends = [variables.mutableIn(fields)];
  const id = newId(made);
  let saved: Value | undefined;
  let savedIn = frame;
  if (ifUnsaved) recording.outermost.atEnd.push(() => saved ?? ifUnsaved());

  /** The document as it was saved, which then needs a variable. */
  const stored = (at: Span): Value => {
    if (!saved) return ifUnsaved?.() ?? applicationLogic('using a new document before it is saved', at);
    hindsight.learn(wanted, { isAssigned: true });
    return savedIn.isOpen
      ? { ...saved, start: at.start, end: at.end }
      : applicationLogic('using a document outside the block that saves it', at);
  };

  const set = (changes: Value, site: Site): void => {
    if (saved) applicationLogic('changing a document after it is saved', site);
    recording.change(frame, site);
    depends.push(variables.mutableIn(changes));
    const parts = [fields, changes].map((each) => contentOf(each, evaluation));
    fields = parts.every((part) => part.kind === 'document')
      ? documentOf(
          parts.flatMap(({ entries }) => entries),
          fields,
        )
      : compute(
          'merge',
          [fields, changes].map((each) => demand(each, 'document', evaluation)),
          'document',
          fields,
        );
  };

  const save: Builtin['call'] = (args, site) => {
    noteSign(evaluation);
    if (saved || recording.frame.repeatsIn(frame)) refuseSaving(site);
    if (!frame.isOpen || !depends.every((each) => variables.isUnchanged(each)))
      applicationLogic('saving a document after one of its variables has changed', site);
    const options = callOptions(positional(args, 1, site)[0], site);
    const run = (): Term => {
      const document = prepared(fields, 'save', model, options, site);
      saved = isWanted
        ? asVariable('document', withId(document, evaluation, id), model, site, evaluation)
        : document;
      savedIn = recording.frame;
      awaited(insert('insertOne', model, saved, options, site), site, evaluation);
      return isWanted ? saved : runTimeValue('using what save gives', site, { wanted, isIncidental: true });
    };
    return asOperation(run, site, evaluation);
  };

  const self: Builtin = {
    instance: {},
    isOperand: true,
    value: stored,
    members: { save: { call: save }, toObject: { call: (_, site) => stored(site) } },
    assign: (name, value, site) => (
      set(build.document([build.entry(name, evaluation.toValue(value))], site), site),
      true
    ),
    otherMembers: (name, at) => {
      const content = contentOf(fields, evaluation);
      // The id is made with the document, and so may be used before the save.
      if (saved || name !== '_id' || content.kind !== 'document' || fieldOf(content, '_id'))
        return member(stored(at), name, at, evaluation);
      hindsight.learn(wanted, { isAssigned: true });
      return { ...id, start: at.start, end: at.end };
    },
  };
  return builtinTerm(`a new ${model.name}`, self, made);
}
