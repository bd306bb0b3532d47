import { join } from 'node:path';

/** A path inside the installed package. Both src/ and dist/ sit directly under its root. */
export function packagePath(...parts: string[]): string {
  return join(__dirname, '..', ...parts);
}
