import type { Case } from '../../harness/trial';

export interface Rewrite extends Case {
  /** What a person might write for the script, and which Spring does rewrite. */
  naive?: string;
  /** The text at which the output warns, as it does rewrite this. */
  warnsAt?: string;
  /** Set where only a remote value is rewritten, so that the docs say so and the output does not. */
  isDocumented?: boolean;
  /** Whether all of it must be said by Spring's builders. */
  isBuilt?: boolean;
}

export const DATABASE = 'spring';

const DIGITS = '5ab901c29ee65f5c8550c5b9';
export const HEX = `"${DIGITS}"`;

export const PARAMETERS = {
  PARAM_hex: HEX,
  PARAM_hexes: `[${HEX}, 1, { "$date": "2020-01-01T00:00:00Z" }]`,
  PARAM_day: '{ "$date": "2020-01-01T00:00:00Z" }',
  PARAM_owner: `{ "_id": ${HEX} }`,
  PARAM_among: `{ "$in": [${HEX}] }`,
  PARAM_least: '{ "$minKey": 1 }',
  PARAM_changes: '{ "$inc": { "n": 1 }, "a": 1 }',
  PARAM_fields: '{ "a": 1 }',
  PARAM_dotted: '{ "a.b": 1 }',
  PARAM_back: '-2',
  PARAM_size: '2',
  PARAM_amount: '{ "$numberLong": "3" }',
  PARAM_tags: '["a", "b"]',
  PARAM_none: '[]',
  PARAM_nothing: 'null',
};

const script = (name: string, text: string, more: Partial<Rewrite>): Rewrite => ({
  name: `spring/${name}`,
  from: 'shell',
  db: DATABASE,
  text,
  ...more,
});

export const avoided = (name: string, text: string, naive: string, isBuilt = false) =>
  script(name, text, { naive, isBuilt });
export const warned = (name: string, text: string, warnsAt: string) => script(name, text, { warnsAt });
export const documented = (name: string, text: string) => script(name, text, { isDocumented: true });
export const built = (name: string, text: string) => script(name, text, { isBuilt: true });
export const same = (name: string, text: string) => script(name, text, {});

export const finding = (query: string) => `template.find(${query}, Document.class, "c");`;
export const where = (criteria: string) => finding(`query(${criteria})`);
export const updating = (update: string) => `template.updateMulti(new Query(), ${update}, "c");`;
export const aggregating = (stages: string) =>
  `template.aggregate(newAggregation(${stages}), "c", Document.class);`;
