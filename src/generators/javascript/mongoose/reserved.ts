import { javascript } from '..';

/** The variable of the schema that our own models share. */
export const SCHEMA = 'openSchema';

export const reserved: ReadonlySet<string> = new Set([...javascript.naming.reserved, 'mongoose', SCHEMA]);
