import { languages } from '../src';
import type { Language } from '../src';
import { EXAMPLES } from './examples';

export const SWITCHES = ['imports', 'program', 'builders'] as const;
export const DETECT = 'auto';

/** All that a link holds. */
export interface Settings extends Record<(typeof SWITCHES)[number], boolean> {
  from: string;
  to: string;
  /** Empty for the language's plain driver. */
  style: string;
  text: string;
}

/** Links keep the query after the #, which a browser never sends to a server. */
export function toFragment(settings: Settings): string {
  const { from, to, style, text } = settings;
  const styled = style ? [['style', style]] : [];
  const switches = SWITCHES.map((name) => [name, settings[name] ? '1' : '0']);
  return `#${new URLSearchParams([['from', from], ['to', to], ...styled, ...switches, ['text', text]])}`;
}

/** What a link leaves out, or names wrongly, is as on a first visit. */
export function fromFragment(fragment: string): Settings {
  const given = new URLSearchParams(fragment.slice(1));
  const language = (key: string, direction: 'input' | 'output'): Language | undefined => {
    const name = given.get(key)?.toLowerCase() ?? '';
    return languages.find((each) => each[direction] && [each.name, ...each.aliases].includes(name));
  };
  const text = given.get('text');
  const to = language('to', 'output');
  const first = EXAMPLES[0]!;
  return {
    from:
      language('from', 'input')?.name ??
      (text === null && given.get('from') !== DETECT ? first.from : DETECT),
    to: to?.name ?? 'python',
    style: to?.styles.find((style) => style === given.get('style')?.toLowerCase()) ?? '',
    imports: given.get('imports') !== '0',
    program: given.get('program') === '1',
    builders: given.get('builders') === '1',
    text: text ?? first.text,
  };
}
