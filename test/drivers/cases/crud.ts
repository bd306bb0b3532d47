import type { Document } from 'bson';
import type { Case } from '../harness/trial';
import { readSpecification } from './specifications';

export interface CollectionData {
  databaseName: string;
  collectionName: string;
  documents: Document[];
}

export interface CrudCase extends Case {
  initialData: CollectionData[];
  /** The last of the test's operations; any before it only prepare. */
  operation: Document;
  commands?: Document[];
  outcome?: CollectionData[];
  requirements: Document[][];
}

const POSITIONAL = {
  aggregate: ['pipeline'],
  bulkWrite: ['requests'],
  distinct: ['fieldName', 'filter'],
  estimatedDocumentCount: [],
  findOneAndReplace: ['filter', 'replacement'],
  findOneAndUpdate: ['filter', 'update'],
  insertMany: ['documents'],
  insertOne: ['document'],
  replaceOne: ['filter', 'replacement'],
  updateMany: ['filter', 'update'],
  updateOne: ['filter', 'update'],
};

const CURSOR_METHODS = ['sort', 'skip', 'limit', 'batchSize', 'collation', 'comment', 'allowDiskUse'];

/** The vectors hold only strings, booleans and whole numbers, whose JSON is shell syntax too. */
const call = (method: string, ...args: unknown[]) =>
  `.${method}(${args.map((arg) => JSON.stringify(arg)).join(', ')})`;

function callText(name: string, { ...options }: Document): string {
  const take = (key: string) => {
    const value = options[key];
    delete options[key];
    return value;
  };
  if (options.returnDocument) options.returnDocument = options.returnDocument.toLowerCase();
  const args = (POSITIONAL[name] ?? ['filter']).map((key) => take(key) ?? {});
  const methods = name === 'find' ? CURSOR_METHODS.filter((key) => key in options) : [];
  const chain = methods.map((key) => call(key, take(key))).join('');
  if (Object.keys(options).length > 0)
    args.push(...(/^find(One)?$/.test(name) ? [null, options] : [options]));
  return call(name, ...args) + chain;
}

function statement({ name, arguments: args = {} }: Document, entity: Document): string {
  if (name === 'dropCollection') return `db${call('getCollection', args.collection)}.drop()`;
  if (name === 'createCollection')
    return `db${call('createView', args.collection, args.viewOn, args.pipeline)}`;
  const target = entity.collectionName ? call('getCollection', entity.collectionName) : '';
  return `db${target}${callText(name, { ...args, ...entity.collectionOptions })}`;
}

function casesOf(file: string, suite: Document): CrudCase[] {
  const entities = suite.createEntities.flatMap(Object.values);
  const entity = (id: string) => entities.find((candidate) => candidate.id === id);
  return suite.tests.map(({ description, operations, expectEvents, outcome, runOnRequirements }) => {
    const operation = operations.at(-1);
    const target = entity(operation.object);
    const hasFailPoint = operations.some(({ name }) => name === 'failPoint');
    return {
      name: `crud/${file}: ${description}`,
      from: 'shell',
      text: hasFailPoint ? '' : operations.map((step) => statement(step, entity(step.object))).join('\n'),
      db: (entity(target.database) ?? target).databaseName,
      skip: hasFailPoint ? 'needs a fail point' : undefined,
      invalid: operation.expectError?.isClientError,
      initialData: suite.initialData ?? [],
      operation,
      commands: expectEvents?.[0].events.flatMap(({ commandStartedEvent }) => commandStartedEvent ?? []),
      outcome,
      requirements: [suite.runOnRequirements, runOnRequirements].filter(Boolean),
    };
  });
}

const { files, missing } = readSpecification('crud');

export const crud = { missing, cases: files.flatMap(({ name, text }) => casesOf(name, JSON.parse(text))) };

/** Whether a replica set of this version is one that the test was written for. */
export function suits({ requirements }: CrudCase, version: string): boolean {
  const atMost = (a: string, b: string) => a.localeCompare(b, 'en', { numeric: true }) <= 0;
  const isMet = ({ minServerVersion = '0', maxServerVersion = '999', topologies = ['replicaset'] }) =>
    atMost(minServerVersion, version) &&
    atMost(version, maxServerVersion) &&
    topologies.includes('replicaset');
  return requirements.every((alternatives) => alternatives.some(isMet));
}
