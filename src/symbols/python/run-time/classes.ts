// What the names of classes mean, in annotations and after `except`.
import type { ErrorClass } from '../../../evaluator/vocabulary';
import { lookUp } from '../../../ir/tables';
import type { VariableType } from '../../../ir/variables';

const TYPES: Readonly<Record<string, VariableType>> = {
  str: 'string',
  int: 'int32',
  float: 'double',
  bool: 'boolean',
  datetime: 'date',
  objectid: 'objectId',
  dict: 'document',
  mapping: 'document',
  list: 'array',
  sequence: 'array',
  clientsession: 'session',
};

export function typeNamed(annotation: string): VariableType | undefined {
  const [, outer = '', inner = ''] =
    /^(?:\w+\.)*(\w+)(?:\[(\w*).*\])?$/.exec(annotation.toLowerCase().replace(/[\s"']/g, '')) ?? [];
  const type = lookUp(TYPES, outer);
  return type === 'array'
    ? inner === 'str'
      ? 'strings'
      : lookUp(TYPES, inner) === 'document'
        ? 'documents'
        : type
    : type;
}

export const ERRORS: Readonly<Record<string, ErrorClass>> = {
  Exception: { catches: 'any' },
  BaseException: { catches: 'any', catchesExit: true },
  PyMongoError: { catches: 'driver' },
  OperationFailure: { catches: 'driver', code: true },
  DuplicateKeyError: { catches: 'duplicateKey' },
  BulkWriteError: { catches: 'bulkWrite' },
  CollectionInvalid: { catches: 'driver', code: 48, isOfCreating: true },
  KeyboardInterrupt: 'unrelated',
  ImportError: 'unrelated',
  ConnectionFailure: 'unrelated',
  ServerSelectionTimeoutError: 'unrelated',
  ConfigurationError: 'unrelated',
};
