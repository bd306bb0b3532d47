import { emit, findQueries, TranspileError } from '../../index';
import type { FoundQuery, TranspileResult } from '../../index';
import { MAX_SIZE } from '../../ir/limits';
import { languageOfFile } from '../../sites/files';
import { reasonOf } from '../output-file';
import { excerptLines } from '../transpile/report';
import { hasBundleName, isBundle } from './foreign-code';
import type { FileResult, Query, SourceFile, Target } from './results';
import { readSource } from './source-text';

function converted(found: FoundQuery, target: Target): TranspileResult | TranspileError {
  if (found.error) return found.error;
  try {
    return emit(found.parsed, target);
  } catch (error) {
    if (error instanceof TranspileError) return error;
    throw error;
  }
}

function described(found: FoundQuery, target: Target, lines: () => string[]): Query {
  const { line, column, endLine, endColumn, language, operation, collection } = found;
  const { receiver, hasUnknownFilter, parameters } = found;
  const position = { line, column, endLine, endColumn };
  const site = { ...position, language, operation, collection, receiver, hasUnknownFilter, parameters };
  const result = converted(found, target);
  if (!(result instanceof TranspileError)) return { ...site, ...result };
  // A refusal of the query as a whole has no place of its own.
  const isPlaced = result.endLine > 1 || result.endColumn > 1;
  const error = { ...result.toJSON(), ...(isPlaced ? {} : position) };
  const inItsLine = { ...error, line: 1, endLine: error.endLine - error.line + 1 };
  const excerpt = excerptLines(inItsLine, lines()[error.line - 1] ?? '');
  return { ...site, error, excerpt, imports: [], warnings: [] };
}

function scanText(text: string, filename: string, target: Target): FileResult {
  let lines: string[] | undefined;
  let size = 0;
  const queries = findQueries(text, { filename }).map((found) => {
    const query = described(found, target, () => (lines ??= text.split(/[\r\n]/)));
    size += JSON.stringify(query).length;
    if (size > MAX_SIZE)
      throw new TranspileError('limit-exceeded', 'its converted queries are larger than the limit of 16 MiB');
    return query;
  });
  return { kind: 'scanned', queries, size };
}

export function scanFile({ path, isNamed }: SourceFile, target: Target): FileResult {
  if (!isNamed && hasBundleName(path)) return { kind: 'bundle' };
  if (!languageOfFile(path))
    return {
      kind: 'unreadable',
      reason: 'its extension is not one of JavaScript, TypeScript, Python, Java, C# or Go',
    };
  let text;
  try {
    text = readSource(path);
  } catch (error) {
    return { kind: 'unreadable', reason: reasonOf(error) };
  }
  if (!isNamed && isBundle(path, text)) return { kind: 'bundle' };
  try {
    return scanText(text, path, target);
  } catch (error) {
    if (!(error instanceof TranspileError)) throw error;
    return { kind: 'unreadable', reason: error.message + (error.line > 1 ? ` (line ${error.line})` : '') };
  }
}
