import { refuse } from '../../ir/diagnostics';
import type { Span } from '../../ir/node';

const BARE_HOST = /^(localhost|[\w-]+[.:][\w.:-]+)(?=\/|$)/;

/** The text as a connection string, where it is one or is a bare host, which mongosh and PyMongo also take. */
export function connectionString(text: string): string | undefined {
  const uri = text.replace(BARE_HOST, 'mongodb://$&');
  return /^mongodb(\+srv)?:\/\//.test(uri) ? uri : undefined;
}

export const hostsIn = (uri: string): string => uri.split(/[/?]/, 3)[2]!.replace(/^.*@|:27017$/g, '');

export function databaseIn(uri: string | undefined, at: Span): string | undefined {
  const name = /^(?:[\w+]+:\/\/)?[^/?]*\/([^/?]+)/.exec(uri ?? '')?.[1];
  try {
    return name && decodeURIComponent(name);
  } catch {
    return refuse('invalid-argument', 'in a connection string, a % must be written %25', at);
  }
}
