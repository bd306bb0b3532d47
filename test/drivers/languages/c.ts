import assert from 'node:assert/strict';
import { start } from '../../../src/runner/toolchains';
import { filePer, type Adapter, type Built, type Files, type Snippet } from '../adapter';
import { BATCH_SIZE_AS_GIVEN, NO_NUL_IN_CODE, NO_WRITE_TIME_LIMIT } from '../harness/gaps';
import { grouped, splitDefinitions, splitIncludes, variableOf } from '../harness/c-family';

/** Cases with the same imports share a file, so each has only its own headers. Their functions are renamed apart. */
function caseFiles<S extends Snippet>(snippets: S[], write: (snippet: S, index: number) => string): Files {
  const isolated = (source: string, index: number) => {
    const names = [...source.matchAll(/^static .*?(\w+)\(/gm)].map(([, name]) => name);
    const defines = names.map((name) => `#define ${name} ${name}_${index}`);
    return [...defines, source, ...names.map((name) => `#undef ${name}`), ''].join('\n');
  };
  return filePer(
    grouped(snippets, ({ imports }) => imports.join()),
    (group, number) => [
      `cases${number}.c`,
      [
        ...group[0][0].imports,
        ...group.map(([snippet, index]) => isolated(write(snippet, index), index)),
      ].join('\n'),
    ],
  );
}

const table = (cases: unknown[], result: string) => {
  const names = cases.map((_, index) => `case${index}`);
  return `${result} ${names.map((name) => `(${name})(void)`)};\nstatic ${result} (*const cases[])(void) = {${names}};`;
};

async function assertNoLeak({ kind, build, repeatable, uri }: Built): Promise<void> {
  if (kind === 'snippets' || (kind === 'programs' && !repeatable.length)) return;
  const options = [
    '--quiet',
    '--leak-check=full',
    '--errors-for-leak-kinds=definite,indirect',
    '--error-exitcode=99',
  ];
  const env = { ...build.env, MONGODB_URI: uri ?? 'none' };
  const child = start(['valgrind', ...options, ...build.command], { cwd: build.folder, env });
  // Run again on other data, some programs fail, so their way out is checked too.
  child.process.stdin.end(repeatable.map((index) => `${index}\n`).join(''));
  const { status, stderr } = await child.exited;
  assert.equal(
    status,
    0,
    `valgrind on ${build.folder}:\n${stderr.match(/^==.*/gm)?.slice(0, 60).join('\n')}`,
  );
}

export default {
  encode: (snippets) => ({
    ...caseFiles(snippets, (snippet, index) => {
      const { code, shape } = snippet;
      const variable = variableOf(snippet);
      const declared = variable ?? (shape === 'scalar' ? 'query' : 'whole');
      const body = variable
        ? code
        : `bson_t *${declared} = ${shape === 'scalar' ? `BCON_NEW("v", ${code})` : `\n${code}\n`};`;
      const wrapped = {
        document: `bson_copy(${declared})`,
        scalar: variable ? 'BCON_NEW("v", BCON_OID(&value))' : `bson_copy(${declared})`,
        array: `BCON_NEW("v", BCON_ARRAY(${declared}))`,
        pipeline: `bson_iter_init_find(&stages, ${declared}, "pipeline") ? BCON_NEW("v", BCON_ITER(&stages)) : NULL`,
      }[shape];
      return `bson_t *case${index}(void)
{
${body}
${shape === 'pipeline' ? 'bson_iter_t stages;' : ''}
bson_t *encoded = ${wrapped};
${variable && shape === 'scalar' ? '' : `bson_destroy(${declared});`}
return encoded;
}`;
    }),
    'main.c': `#include <bson/bson.h>

typedef bson_t *encoded;
${table(snippets, 'encoded')}

int main(void)
{
    for (size_t index = 0; index < sizeof cases / sizeof cases[0]; index++) {
        bson_t *document = cases[index]();
        for (uint32_t byte = 0; byte < document->len; byte++) {
            printf("%02x", bson_get_data(document)[byte]);
        }
        puts("");
        bson_destroy(document);
    }
}
`,
  }),

  // libmongoc can be initialised only once in a process.
  bundle: (programs) => ({
    ...caseFiles(programs.map(splitIncludes), ({ code }, index) =>
      code.replace(/^int main\(/m, `int case${index}(`).replace(/^ {4}mongoc_(init|cleanup)\(\);$/gm, ''),
    ),
    'main.c': `#include <mongoc/mongoc.h>

${table(programs, 'int')}

int main(void)
{
    mongoc_init();
    for (int index; scanf("%d", &index) == 1; fflush(stdout)) {
        puts(cases[index]() == 0 ? "#done" : "#failed");
    }
    mongoc_cleanup();
}
`,
  }),

  embed: (snippets) => ({
    ...caseFiles(snippets, (snippet, index) => {
      const { definitions, statements } = splitDefinitions(snippet);
      const application = 'struct _mongoc_client_t *client, struct _mongoc_database_t *db';
      return `struct _mongoc_client_t;
struct _mongoc_database_t;
${definitions}
void case${index}(${application})
{
(void) client, (void) db;
{
${statements}
}
}`;
    }),
    'main.c': 'int main(void) {}\n',
  }),

  check: assertNoLeak,

  refusals: [NO_NUL_IN_CODE, NO_WRITE_TIME_LIMIT],

  skips: ({ version }) => [
    BATCH_SIZE_AS_GIVEN,
    ...(version.startsWith('1.')
      ? [
          {
            cases: /^crud\/bulkWrite-\w+-sort/,
            reason: "libmongoc 1.23 has no sort for a bulk write's updates",
          },
          { cases: /showExpandedEvents/, reason: 'libmongoc 1.23 has no showExpandedEvents' },
        ]
      : []),
  ],
} satisfies Adapter;
