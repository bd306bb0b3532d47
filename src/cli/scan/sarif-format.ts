import { relative, resolve, sep } from 'node:path';
import { version } from '../../../package.json';
import { safeJson } from './json-format';
import type { Format, Query } from './results';
import type { Summary } from './summary';
import { parameterLines, subjectOf } from './wording';

const RULES = {
  query: {
    level: 'note',
    title: 'MongoDB query',
    help: 'This call sends a MongoDB query. The message shows it in another language, and lists the values that only the running application knows as parameters.',
  },
  'unknown-filter': {
    level: 'note',
    title: 'MongoDB query with an unknown filter',
    help: 'This call sends a MongoDB query whose whole filter or pipeline is made elsewhere, so the converted code has a parameter in its place.',
  },
  'not-converted': {
    level: 'warning',
    title: 'MongoDB query that cannot be converted',
    help: 'This call sends a MongoDB query that cannot be converted with the same meaning. The message says where and why.',
  },
};

const TOOL = {
  driver: {
    name: 'bson-transpile',
    semanticVersion: version,
    rules: Object.entries(RULES).map(([id, { level, title, help }]) => ({
      id,
      shortDescription: { text: title },
      fullDescription: { text: help },
      help: { text: help },
      defaultConfiguration: { level },
    })),
  },
};

/** The fence is longer than any run of backticks in the text, which therefore cannot close it. */
function fenced(text: string, language = 'text'): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

/** GitHub reads `text` as Markdown too, so both are fenced. SARIF keeps single braces for placeholders. */
function message(...paragraphs: string[]): { text: string; markdown: string } {
  const markdown = paragraphs.join('\n\n').replace(/[{}]/g, '$&$&');
  return { text: markdown, markdown };
}

const section = (title: string, lines: string[]): string[] =>
  lines.length ? [title, fenced(lines.join('\n'))] : [];

export class SarifFormat implements Format {
  private written = 0;

  constructor(
    private readonly summary: Summary,
    /** The folder that URIs are relative to. */
    private readonly root: string,
    private readonly target: { readonly name: string; readonly title: string },
  ) {}

  start(): string {
    const schema = 'https://json.schemastore.org/sarif-2.1.0.json';
    return `{"$schema":"${schema}","version":"2.1.0","runs":[{"tool":${safeJson(TOOL)},"columnKind":"utf16CodeUnits","results":[`;
  }

  query(path: string, query: Query): string {
    const ruleId = 'error' in query ? 'not-converted' : query.hasUnknownFilter ? 'unknown-filter' : 'query';
    const { line: startLine, column: startColumn, endLine, endColumn, operation, collection } = query;
    const result = {
      ruleId,
      ruleIndex: Object.keys(RULES).indexOf(ruleId),
      level: RULES[ruleId].level,
      message: message(...this.paragraphsOf(query)),
      locations: [this.location(path, { startLine, startColumn, endLine, endColumn })],
      properties: {
        operation,
        collection,
        ...('code' in query ? { code: query.code } : { error: query.error }),
      },
    };
    return `${this.written++ ? ',' : ''}\n${safeJson(result)}`;
  }

  end(): string {
    const toolExecutionNotifications = this.summary.unreadable.map(({ path, reason }) => ({
      level: 'warning',
      message: message('This cannot be scanned.', fenced(reason)),
      locations: [this.location(path)],
    }));
    return `\n],"invocations":${safeJson([{ executionSuccessful: true, toolExecutionNotifications }])}}]}\n`;
  }

  private paragraphsOf(query: Query): string[] {
    const { name, title } = this.target;
    if ('error' in query) {
      const { code, line, column, message } = query.error;
      const place = `${query.operation} on ${subjectOf(query)}`;
      return [
        `This query cannot be converted to ${title}.`,
        fenced(`${place}\nerror[${code}] at ${line}:${column}: ${message}`),
      ];
    }
    return [
      `This is the query in ${title}.`,
      fenced(query.code, name === 'shell' ? 'javascript' : name.replace(/^ejson.*/, 'json')),
      ...section('Parameters:', parameterLines(query)),
      ...section(
        'Warnings:',
        query.warnings.map(({ code, message }) => `${code}: ${message}`),
      ),
    ];
  }

  private location(path: string, region?: object): object {
    const uri = relative(this.root, resolve(path)).split(sep).map(encodeURIComponent).join('/');
    return { physicalLocation: { artifactLocation: { uri, uriBaseId: '%SRCROOT%' }, region } };
  }
}
