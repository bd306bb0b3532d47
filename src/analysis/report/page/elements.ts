type Content = Node | string;

/** Strings become text nodes, never markup. */
export function element(tag: string, className: string, ...content: Content[]): HTMLElement {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...content);
  return node;
}

export function table(headings: string[], rows: Content[][]): HTMLElement {
  const row = (tag: string, cells: Content[]) =>
    element('tr', '', ...cells.map((cell) => element(tag, '', cell)));
  const body = element('tbody', '', ...rows.map((cells) => row('td', cells)));
  return element('div', 'scroller', element('table', '', element('thead', '', row('th', headings)), body));
}

export function section(
  id: string,
  heading: string,
  explanation: string,
  ...content: Content[]
): HTMLElement {
  const node = element(
    'section',
    '',
    element('h2', '', heading),
    element('p', 'note', explanation),
    ...content,
  );
  node.id = id;
  return node;
}

export interface Chart {
  caption: string;
  remark?: string;
  draw(): Element;
}

/** Charts past this many are drawn as they scroll into view, so that a large suite opens at once. */
const DRAWN_AT_ONCE = 24;

export function chartGrid(charts: Chart[]): HTMLElement {
  const figures = charts.map(({ caption, remark = '', draw }, i) => {
    const figure = element(
      'figure',
      'chart waiting',
      element('figcaption', '', caption, element('span', 'note', remark)),
    );
    figure.dataset.name = caption.toLowerCase();
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && fill(),
      { rootMargin: '600px' },
    );
    const fill = () => {
      observer.disconnect();
      figure.classList.remove('waiting');
      figure.append(draw());
    };
    if (i < DRAWN_AT_ONCE) fill();
    else observer.observe(figure);
    return figure;
  });
  return element('div', 'charts', ...figures);
}
