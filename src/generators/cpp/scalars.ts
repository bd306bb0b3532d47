import { block, code } from '../../layout';
import { isOperator } from '../conventions/conditions';
import { enclosed } from '../expressions';
import type { Numbers } from '../families/c/arithmetic';
import { Environment } from '../families/c/environment';
import { including } from '../families/c/includes';
import { call, quote } from '../families/c/literals';
import { ownedType } from './types';

const MACROS = /^([A-Z]|errno$)/;

export const numbers: Numbers = {
  cast: (type, operand) => call(code`static_cast<${ownedType(type)}>`, [enclosed(operand, 0)]),
  isInt32: (value) => isOperator(value, 'countOf'),
  typeOf: ownedType,
  pointer: (type) => `${type}* `,
  library: (header, name) => including(`c${header}`, MACROS.test(name) ? name : `std::${name}`),
  stopIf: (failed, message, context) => {
    const thrown = including('stdexcept', `throw std::runtime_error{${quote(message)}};`);
    context.setUp(block(code`if (${failed}) {`, [thrown], '}'));
  },
};

export const environment = new Environment(numbers);
