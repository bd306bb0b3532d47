import assert from 'node:assert/strict';
import { start } from '../../../src/toolchains';
import { filePer, type Adapter, type Built, type Files, type Snippet } from '../adapter';
import { BATCH_SIZE_AS_GIVEN, NO_NUL_IN_CODE, NO_WRITE_TIME_LIMIT } from '../harness/gaps';
import { grouped, splitDefinitions, splitIncludes, variableOf } from '../harness/c-family';

/** A function or a struct that a case defines for itself. */
const FILE_SCOPE = /^\w[\w *]*[ *](?!case\d)(\w+)\((?:.|\n )*\)\n\{$|^struct (\w+) \{$/gm;

/** Cases with the same imports share a file, so each has only its own headers. Their functions are renamed apart. */
function caseFiles<S extends Snippet>(snippets: S[], write: (snippet: S, index: number) => string): Files {
  const isolated = (source: string, index: number) => {
    const names = [...source.matchAll(FILE_SCOPE)].map(([, name, struct]) => name ?? struct);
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

/** valgrind sees only the programs that can run again. This count sees every run, with its own data and its failures. */
const COUNTED_MEMORY = `static long blocks;

static void *counted_realloc(void *memory, size_t size)
{
    blocks += !memory;
    return realloc(memory, size);
}

static void *counted_malloc(size_t size)
{
    return counted_realloc(NULL, size);
}

static void *counted_calloc(size_t count, size_t size)
{
    blocks++;
    return calloc(count, size);
}

static void *counted_aligned_alloc(size_t alignment, size_t size)
{
    blocks++;
    return aligned_alloc(alignment, size);
}

static void counted_free(void *memory)
{
    blocks -= memory != NULL;
    free(memory);
}

static const bson_mem_vtable_t counted = {
    .malloc = counted_malloc,
    .calloc = counted_calloc,
    .realloc = counted_realloc,
    .aligned_alloc = counted_aligned_alloc,
    .free = counted_free,
};`;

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

${COUNTED_MEMORY}

int main(void)
{
    bson_mem_set_vtable(&counted);
    mongoc_init();
    for (int index; scanf("%d", &index) == 1; fflush(stdout)) {
        const long before = blocks;
        const int status = cases[index]();
        if (blocks != before) {
            fprintf(stderr, "%ld blocks of memory were not freed\\n", blocks - before);
            abort();
        }
        if (status == 0) {
            puts("#done");
        } else {
            printf("#failed %d\\n", status);
        }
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
