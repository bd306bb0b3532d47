import { allImports, filePer, type Adapter, type Files, type Snippet } from '../adapter';
import { BATCH_SIZE_AS_GIVEN, NO_NUL_IN_CODE, NO_WRITE_TIME_LIMIT } from '../harness/gaps';
import { grouped, isInclude, splitDefinitions, splitIncludes, variableOf } from '../harness/c-family';

/** The headers take seconds to compile, so all cases share two files. Each has a namespace for its using-declarations. */
function caseFiles<S extends Snippet>(
  snippets: S[],
  headers: string[],
  write: (snippet: S) => string,
): Files {
  const includes = [
    ...allImports(snippets).filter(isInclude),
    ...headers.map((name) => `#include <${name}>`),
  ];
  const enclosed = ([snippet, index]: [S, number]) =>
    [
      `namespace case${index} {`,
      ...snippet.imports.filter((line) => !isInclude(line)),
      write(snippet),
      '}',
    ].join('\n');
  return filePer(
    grouped(snippets, (_, index) => index % 2),
    (group, number) => [`cases${number}.cpp`, [...includes, ...group.map(enclosed), ''].join('\n')],
  );
}

const table = (cases: unknown[], result: string, name: string) =>
  [
    ...cases.map((_, index) => `namespace case${index} { ${result} ${name}(); }`),
    `${result} (*const cases[])() = {${cases.map((_, index) => `case${index}::${name}`)}};`,
  ].join('\n');

const BASIC = 'bsoncxx::builder::basic';

export default {
  encode: (snippets) => ({
    ...caseFiles(
      snippets,
      ['bsoncxx/builder/basic/document.hpp', 'bsoncxx/builder/basic/kvp.hpp'],
      (snippet) => {
        const { code, shape } = snippet;
        const variable = variableOf(snippet);
        const value = (variable ?? `(\n${code}\n)`) + (shape === 'pipeline' ? '.view_array()' : '');
        const document =
          shape === 'document' ? value : `${BASIC}::make_document(${BASIC}::kvp("v", ${value}))`;
        return `bsoncxx::document::value encode() {\n${variable ? code : ''}\nreturn ${document};\n}`;
      },
    ),
    'main.cpp': `#include <cstdio>
#include <bsoncxx/document/value.hpp>

${table(snippets, 'bsoncxx::document::value', 'encode')}

int main() {
    for (auto encode : cases) {
        auto document = encode();
        for (std::size_t byte = 0; byte < document.view().length(); byte++) {
            std::printf("%02x", document.view().data()[byte]);
        }
        std::puts("");
    }
}
`,
  }),

  // A process may have only one instance, ever.
  bundle: (programs) => ({
    ...caseFiles(programs.map(splitIncludes), [], ({ code }) =>
      code.replace(/^ {4}mongocxx::instance instance;$/m, ''),
    ),
    'main.cpp': `#include <iostream>
#include <string>
#include <mongocxx/instance.hpp>

${table(programs, 'int', 'main')}

int main() {
    mongocxx::instance instance;
    for (int index; std::cin >> index;) {
        const int status = cases[index]();
        std::cout << (status == 0 ? "#done" : "#failed " + std::to_string(status)) << std::endl;
    }
}
`,
  }),

  embed: (snippets) => ({
    ...caseFiles(snippets, ['mongocxx/client.hpp'], (snippet) => {
      const { definitions, statements } = splitDefinitions(snippet);
      const application =
        '[[maybe_unused]] mongocxx::client& client, [[maybe_unused]] mongocxx::database& db';
      // The application goes on to use what a snippet declares.
      const uses = Array.from(statements.matchAll(/^auto (\w+) =/gm), ([, name]) => `(void) ${name};`);
      return `${definitions}void run(${application}) {\n{\n${statements}\n${uses.join('')}\n}\n}`;
    }),
    'main.cpp': 'int main() {}\n',
  }),

  refusals: [
    NO_NUL_IN_CODE,
    NO_WRITE_TIME_LIMIT,
    {
      cases: /^crud\/.*(One-sort|distinct-hint):|^script\/update sort|showExpandedEvents/,
      code: 'unsupported-option',
      reason: "mongocxx 3.7 lacks an update's sort, distinct's hint and showExpandedEvents",
    },
  ],

  skips: () => [BATCH_SIZE_AS_GIVEN],
} satisfies Adapter;
