import { languages } from '../src';
import { LanguageSet } from '../src/library/languages';
import { OUTPUTS } from '../src/registry';
import { convert } from './conversion';
import type { Problem } from './conversion';
import { editable, Editor, readOnly } from './editor';
import { EXAMPLES } from './examples';
import { DETECT, fromFragment, SWITCHES, toFragment } from './settings';
import type { Settings } from './settings';

const OUTPUT_LANGUAGES = new LanguageSet([], OUTPUTS);

const element = <E extends HTMLElement = HTMLInputElement>(id: string): E => document.getElementById(id) as E;

const from = element<HTMLSelectElement>('from');
const to = element<HTMLSelectElement>('to');
const style = element<HTMLSelectElement>('style');
const example = element<HTMLSelectElement>('example');
const input = new Editor(element('input'), 'Input', editable(update));
const output = new Editor(element('output'), 'Output', readOnly);
let linkTimer: number | undefined;
let statusTimer: number | undefined;

function settings(): Settings {
  return {
    from: from.value,
    to: to.value,
    style: style.value,
    imports: element('imports').checked,
    program: element('program').checked,
    builders: element('builders').checked,
    text: input.text,
  };
}

function problemItem(problem: Problem): HTMLElement {
  const { severity, line, column, message } = problem;
  const place = document.createElement('strong');
  place.className = severity;
  place.textContent = `${severity === 'error' ? 'Error' : 'Warning'} at ${line}:${column}`;
  const button = document.createElement('button');
  button.append(place, ` ${message}`);
  button.addEventListener('click', () => input.select(problem));
  const item = document.createElement('li');
  item.append(button);
  return item;
}

function updateLink(): void {
  history.replaceState(null, '', toFragment(settings()));
}

/** While the input has an error, the last good output stays, dimmed, so that the page does not flicker. */
function update(): void {
  const current = settings();
  const { code, problems } = convert(current);
  example.value = EXAMPLES.find(({ text }) => text === current.text)?.title ?? '';
  if (code !== undefined) output.text = code;
  element('output').classList.toggle('stale', code === undefined);
  element('copy').disabled = !code;
  input.underline(problems);
  element('problems').replaceChildren(...problems.map(problemItem));
  // Browsers limit how often the address may change.
  clearTimeout(linkTimer);
  linkTimer = window.setTimeout(updateLink, 400);
}

/** A style that the language does not have gives way to its plain driver. */
function offerStyles(wanted: string): void {
  const { styles } = languages.find(({ name }) => name === to.value)!;
  style.replaceChildren(new Option('Plain driver', ''), ...styles.map((name) => new Option(name)));
  style.value = styles.includes(wanted) ? wanted : '';
  style.hidden = styles.length === 0;
}

function applyChoices(wantedStyle = style.value): void {
  offerStyles(wantedStyle);
  input.highlightAs(from.value);
  output.highlightAs(style.value === 'typescript' ? style.value : to.value);
  output.text = '';
  element('imports').disabled = element('program').checked;
  element('builders').disabled = !OUTPUT_LANGUAGES.target(settings()).generator.hasBuilders;
  update();
}

function load(wanted: Settings): void {
  from.value = wanted.from;
  to.value = wanted.to;
  for (const name of SWITCHES) element(name).checked = wanted[name];
  input.text = wanted.text.replace(/^\ufeff/, '');
  applyChoices(wanted.style);
}

async function copy(text: string, what: string): Promise<void> {
  const status = element('status');
  try {
    await navigator.clipboard.writeText(text);
    status.textContent = `${what} copied`;
  } catch {
    status.textContent = 'The browser did not allow copying; select the text and copy it yourself';
  }
  clearTimeout(statusTimer);
  statusTimer = window.setTimeout(() => status.replaceChildren(), 2500);
}

from.add(new Option('Detect', DETECT));
for (const language of languages) {
  if (language.input) from.add(new Option(language.title, language.name));
  if (language.output) to.add(new Option(language.title, language.name));
}
example.append(new Option('Examples…', ''), ...EXAMPLES.map(({ title }) => new Option(title)));

for (const id of ['from', 'to', 'style', ...SWITCHES])
  element(id).addEventListener('change', () => applyChoices());
example.addEventListener('change', () => {
  const chosen = EXAMPLES.find(({ title }) => title === example.value);
  if (chosen) load({ ...settings(), from: chosen.from, text: chosen.text });
});
element('copy').addEventListener('click', () => copy(output.text, 'Code'));
element('share').addEventListener('click', () => {
  updateLink();
  return copy(location.href, 'Link');
});
window.addEventListener('hashchange', () => load(fromFragment(location.hash)));
load(fromFragment(location.hash));
