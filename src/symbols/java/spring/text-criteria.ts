// TextCriteria, whose terms make one text to search for.
import { Frame } from '../../../evaluator/driver/frame';
import { keywordOf } from '../../../evaluator/signatures';
import { joinText } from '../../../evaluator/texts';
import type { Builtin, Term } from '../../../evaluator/vocabulary';
import { nested } from '../../typed/documents';
import { documentOfSettings } from '../../typed/settings';
import type { Settings } from '../../typed/settings';
import { current, eachNamed, factory, spread, SpringClass, taking } from './classes';
import type { SpringMethod } from './classes';

interface Search {
  readonly words: (Term | string)[];
  readonly settings: Settings;
  readonly frame: Frame;
}

const adding = (before: string, after = ''): SpringMethod<Search> =>
  taking(1, Infinity, ({ words, frame }, terms, site) => {
    site.evaluation.recording.change(frame, site);
    for (const term of spread(terms, site)) words.push(words.length ? ` ${before}` : before, term, after);
  });

const setting = (name: string): SpringMethod<Search> =>
  taking(1, 1, ({ settings, frame }, [value], site) => {
    site.evaluation.recording.change(frame, site);
    settings.set(name, keywordOf(name, value));
  });

const ORDER = ['$language', '$search', '$caseSensitive', '$diacriticSensitive'];

const SEARCH = new SpringClass<Search>(
  'a TextCriteria',
  {
    ...eachNamed('matching matchingAny', () => adding('')),
    ...eachNamed('notMatching notMatchingAny', () => adding('-')),
    matchingPhrase: adding('"', '"'),
    notMatchingPhrase: adding('-"', '"'),
    ...eachNamed('caseSensitive diacriticSensitive', (name) => setting(`$${name}`)),
  },
  {
    value: ({ words, settings }, site) => {
      const all = new Map(settings).set(
        '$search',
        keywordOf('$search', joinText(words, site, site.evaluation)),
      );
      return current(nested(['$text'], documentOfSettings(all, site, ORDER), site), site);
    },
  },
);

const NEW_SEARCH = factory(0, 1, (terms, site) => {
  const settings: Settings = new Map(
    terms.map((language) => ['$language', keywordOf('$language', language)]),
  );
  return SEARCH.make({ words: [], settings, frame: site.evaluation.recording.frame }, site);
});

export const TEXT_CRITERIA: Builtin = {
  ...NEW_SEARCH,
  members: { forDefaultLanguage: NEW_SEARCH, forLanguage: NEW_SEARCH },
};
