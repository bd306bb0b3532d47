import { evidentRole } from '../../idioms';
import { isEmpty } from '../../ir/values';
import type { Value } from '../../ir/values';
import type { VariableType } from '../../ir/variables';
import type { Doc } from '../../layout';
import type { Context } from '../context';
import { slashComment } from '../conventions/literals';
import { onTheJvm } from '../families/jvm/generator';
import { finishMembers } from '../families/jvm/members';
import { fitsOn } from '../families/jvm/narrowing';
import { onTheReactiveDriver } from '../families/jvm/reactive';
import { inRole } from '../families/jvm/roles';
import type { Generator } from '../generator';
import { words } from '../names';
import { jvmAt } from './calls';
import { imports, PACKAGES } from './classes';
import { held } from './conversions';
import { DEFINED } from './definitions';
import { flow } from './flow';
import { composing } from './futures';
import { program } from './program';
import { shapeFor } from './shapes';
import { statements } from './statements';
import { syntax } from './syntax';
import { values } from './values';

/** The keywords of Scala 2 and of Scala 3, and the names that the code relies on. */
const reserved = words(`
  abstract case catch class def do else enum export extends false final finally for forSome given if implicit import lazy
  macro match new null object override package private protected return sealed super then this throw trait true try type
  val var while with yield
  args canonical classOf client ec math parameter println show stdout sys uri
  AutoCloseable BigDecimal Console Double Iterator Long Main Math NoSuchElementException None Option Seq Some System Thread Vector
  ${[...PACKAGES.keys(), ...DEFINED].join(' ')}
`);

function standalone(value: Value, type: VariableType, context: Context): Doc {
  const role = context.builders ? evidentRole(value, fitsOn(jvmAt(context))) : undefined;
  if (role) return inRole(value, role, 'document', jvmAt(context));
  return value.kind === 'array' && isEmpty(value)
    ? held(value, shapeFor(type), context)
    : context.operand(value);
}

export const scala: Generator = {
  ...onTheJvm(syntax),
  ...onTheReactiveDriver,
  title: 'Scala',
  page: { width: 100, indent: '  ' },
  naming: { reserved },
  comment: slashComment,
  values,
  standalone: (value, type, context) => {
    const doc = standalone(value, type, context);
    // A value that stands alone has no statements after which the definitions could be made.
    finishMembers(context);
    return doc;
  },
  imports,
  statements: composing(statements),
  flow,
  program,
};
