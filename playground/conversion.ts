import { transpile, TranspileError } from '../src';
import type { Position } from '../src';
import { DETECT } from './settings';
import type { Settings } from './settings';

export interface Problem extends Position {
  readonly severity: 'error' | 'warning';
  readonly message: string;
}

export interface Conversion {
  /** Absent after an error. */
  readonly code?: string;
  readonly problems: readonly Problem[];
}

export function convert({ text, from, imports: showsImports, ...settings }: Settings): Conversion {
  if (!text.trim()) return { code: '', problems: [] };
  try {
    const options = { ...settings, from: from === DETECT ? undefined : from };
    const { code, imports, warnings } = transpile(text, options);
    return {
      code: showsImports && !settings.program && imports.length ? `${imports.join('\n')}\n\n${code}` : code,
      problems: warnings.map(({ message, count, ...position }) => ({
        ...position,
        severity: 'warning',
        message: count > 1 ? `${message} (${count} times)` : message,
      })),
    };
  } catch (error) {
    if (!(error instanceof TranspileError)) throw error;
    return { problems: [{ ...error.toJSON(), severity: 'error' }] };
  }
}
