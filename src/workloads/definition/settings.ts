import { visit } from 'yaml';
import type { Scalar } from 'yaml';
import type { z } from 'zod';
import { didYouMean } from '../../ir/suggestions';
import { WorkloadError } from '../problems';
import type { Problem } from '../problems';
import type { DefinitionFile } from './file';
import { definitionSchema, SETTING_NAMES } from './schema';
import type { Definition } from './schema';

const UNCLOSED_CALL = /^[\w$.]+\([^)]*$|^db\b.*[([{][^)\]}]*$/;

/** YAML ends unquoted text at ": ", and inside braces at a comma. Its own message says nothing of quotes. */
function unquotedCall(file: DefinitionFile): Problem | undefined {
  let cut: Scalar | undefined;
  visit(file.document, {
    Scalar(_, scalar) {
      if (scalar.type === 'PLAIN' && UNCLOSED_CALL.test(scalar.source!)) cut ??= scalar;
    },
  });
  const message =
    'YAML cuts this at a comma or a colon; put all of the shell syntax in single quotes, or after |';
  return cut && file.atSpan(message, file.spanOf(cut));
}

/** What comes along when YAML is copied from a page. */
const PASTED = [
  [/^```.*/m, 'this is a Markdown fence; remove it'],
  [/\u00a0(?<=^[ -]*(?:\w+:)?.)/m, 'this is a no-break space; type a plain one'],
] as const;

function pastedText(file: DefinitionFile): Problem | undefined {
  for (const [pattern, message] of PASTED) {
    const found = pattern.exec(file.text);
    if (found) return file.atSpan(message, { start: found.index, end: found.index + found[0].length });
  }
  return undefined;
}

function plainValue(file: DefinitionFile): unknown {
  const [error] = file.document.errors;
  if (error) {
    const [start, end] = error.pos;
    const message = error.code === 'MULTIPLE_DOCS' ? 'a file holds one workload' : error.message;
    throw new WorkloadError([pastedText(file) ?? unquotedCall(file) ?? file.atSpan(message, { start, end })]);
  }
  try {
    return file.document.toJS();
  } catch (error) {
    throw new WorkloadError([file.atValue([], (error as Error).message)]);
  }
}

function problemsOf(issue: z.core.$ZodIssue, file: DefinitionFile): Problem[] {
  const { path } = issue;
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => {
      const hint = SETTING_NAMES.includes(key) ? '' : didYouMean(key, SETTING_NAMES);
      return file.atKey([...path, key], `there is no setting named "${key}" here${hint}`);
    });
  }
  if (issue.code === 'invalid_key') {
    const cut = String(path.at(-1)).includes(')') ? unquotedCall(file) : undefined;
    return [cut ?? file.atKey(path, issue.issues[0]!.message)];
  }
  if (!path.length)
    return [file.atValue(path, 'expected a workload, with formatVersion, name and operations')];
  const name = path.join('.');
  if (issue.input === undefined) return [file.atKey(path, `${name} is missing`)];
  return [file.atValue(path, `${name}: ${issue.message.replace(/^(Invalid \w+|Too \w+): /, '')}`)];
}

/** A definition's YAML as the schema has it. The shell syntax in it is still text. */
export function readSettings(file: DefinitionFile): Definition {
  const { data, error } = definitionSchema.safeParse(plainValue(file), { reportInput: true });
  if (data) return data;
  // In a file of another format, the other problems would only mislead.
  const version = error.issues.filter(
    ({ path, input }) => path[0] === 'formatVersion' && input !== undefined,
  );
  const problems = (version.length ? version : error.issues).flatMap((issue) => problemsOf(issue, file));
  throw new WorkloadError(problems.sort((a, b) => a.line - b.line || a.column - b.column));
}
