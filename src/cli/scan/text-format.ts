import { printable } from '../plain-text';
import type { Format, Query } from './results';
import type { Summary } from './summary';
import { parameterLines, subjectOf } from './wording';

const STYLES = { plain: '', bold: '1', dim: '2', red: '31', yellow: '33' };
type Line = readonly [text: string, style?: keyof typeof STYLES];

const INDENT = '    ';

function errorLines({ error, excerpt: [source, carets] }: Extract<Query, { error: object }>): Line[] {
  const margin = Math.min(source.search(/\S|$/), carets.indexOf('^'));
  const gutter = ' '.repeat(String(error.line).length);
  return [
    [`error[${error.code}] at ${error.line}:${error.column}: ${error.message}`, 'red'],
    [`${error.line} | ${source.slice(margin)}`],
    [`${gutter} | ${carets.slice(margin)}`],
  ];
}

export class TextFormat implements Format {
  private readonly explained = new Set<string>();

  constructor(
    private readonly summary: Summary,
    private readonly hasColours: boolean,
  ) {}

  query(path: string, query: Query): string {
    const note = query.hasUnknownFilter ? ', with an unknown filter' : '';
    const heading = `${path}:${query.line}:${query.column}  ${query.operation} on ${subjectOf(query)}${note}`;
    const body = 'error' in query ? errorLines(query) : this.convertedLines(query);
    return this.text([[heading, 'bold'], ...body.map(([text, style]): Line => [INDENT + text, style]), ['']]);
  }

  end(): string {
    const table = this.summary.table().map((text, row): Line => [text, row ? 'plain' : 'bold']);
    const totals = this.summary.totals().map((text): Line => [text]);
    return this.text(table.length ? [...table, [''], ...totals] : totals);
  }

  private convertedLines(query: Extract<Query, { code: string }>): Line[] {
    const label = 'parameters: ';
    return [
      ...query.code.split('\n').map((text): Line => [text.replaceAll('\t', INDENT)]),
      ...parameterLines(query).map((text, index): Line => [
        (index ? ' '.repeat(label.length) : label) + text,
        'dim',
      ]),
      ...this.warningLines(query),
    ];
  }

  /** A message is written out once, and after that only its code. */
  private warningLines({ warnings }: Query): Line[] {
    const lines: Line[] = [];
    const repeated = new Set<string>();
    for (const { code, message, line, column } of warnings) {
      if (this.explained.has(message)) repeated.add(code);
      else lines.push([`warning[${code}] at ${line}:${column}: ${message}`, 'yellow']);
      this.explained.add(message);
    }
    return repeated.size ? [...lines, [`warnings as above: ${[...repeated].join(', ')}`, 'dim']] : lines;
  }

  private text(lines: readonly Line[]): string {
    return lines
      .map(([text, style = 'plain']) => {
        const safe = printable(text).trimEnd();
        return this.hasColours && STYLES[style] ? `\x1b[${STYLES[style]}m${safe}\x1b[0m\n` : `${safe}\n`;
      })
      .join('');
  }
}
