import assert from 'node:assert/strict';
import { filePer, type Adapter, type Snippet } from '../adapter';
import { NO_NUL_IN_CODE, NO_WRITE_TIME_LIMIT } from '../harness/gaps';

// In a namespace, as in an application, a class that the snippet does not import is not found.
const namespaced = ({ imports }: Snippet, code: string) =>
  ['<?php', 'namespace App;', ...imports, code, ''].join('\n');

const shortName = (line: string) => /(\w+);$/.exec(line)![1];

function classesUsed({ code }: Snippet) {
  const bare = code.replace(/'(\\.|[^'\\])*'|"(\\.|[^"\\])*"|\/\/.*/g, '');
  return new Set(bare.match(/(?<=new )\w+|(?<![\w$\\]|::|->)([A-Z]\w*[a-z]\w*\b(?!\()|with_transaction)/g));
}

const STRICT = `error_reporting(E_ALL);
set_error_handler(fn (int $level, string $message) => throw new ErrorException($message, 0, $level));
date_default_timezone_set('Asia/Kathmandu');`;

// The version is the extension's, and loses its suffix.
const PRERELEASE_GAP = {
  cases: /^crud\/(distinct-hint|.*One-sort|find: .*batchSize equal to limit)|^script\/update sort/,
  reason:
    'development builds of 2.0 lack the hint of distinct, the sort of an update and the raised batchSize',
};

const OLD_EXTENSION_GAPS = [
  { cases: /^program\//, reason: 'a program prints with BSON\\Document, which came with extension 1.16' },
  {
    cases: /(?<!"\$date" ?: ?\{ ?)"\$numberLong" ?: ?"-?\d{1,10}"/,
    reason: 'Int64 has no constructor before extension 1.16',
  },
];

export default {
  encode: (snippets) => ({
    ...filePer(snippets, (snippet, index) => [
      `case${index}.php`,
      namespaced(snippet, `return ['v' =>\n${snippet.code}\n];`),
    ]),
    'main.php': `<?php
${STRICT}

// Nested, where an array that looks like a list is sent as one.
function encode(array $wrapped, bool $isDocument): string
{
    if (class_exists(MongoDB\\BSON\\Document::class)) {
        $bytes = (string) MongoDB\\BSON\\Document::fromPHP($wrapped);
    } else {
        $bytes = MongoDB\\BSON\\fromPHP($wrapped);
    }

    return $isDocument && $bytes[4] === "\\x03" ? substr($bytes, 7, -1) : $bytes;
}

foreach ([${snippets.map(({ shape }) => shape === 'document')}] as $index => $isDocument) {
    try {
        echo bin2hex(encode(require __DIR__ . "/case$index.php", $isDocument)), "\\n";
    } catch (Throwable $error) {
        echo json_encode($error->getMessage(), JSON_INVALID_UTF8_SUBSTITUTE), "\\n";
    }
}
`,
  }),

  // Programs define the same functions, so each one ends the process.
  bundle: (programs) => ({
    ...filePer(programs, (program, index) => [`case${index}.php`, program]),
    'main.php': `<?php
${STRICT}
// A local build runs without php.ini, which would load it.
extension_loaded('mbstring') || in_array('mbstring.so', scandir(ini_get('extension_dir'))) && dl('mbstring');

require __DIR__ . '/case' . (int) fgets(STDIN) . '.php';
`,
  }),

  // PHP looks a class up only when it is reached, so the imports are compared with the text.
  embed: (snippets) => ({
    ...filePer(snippets, (snippet, index) => {
      assert.deepEqual(classesUsed(snippet), new Set(snippet.imports.map(shortName)), snippet.code);
      const classes = snippet.imports
        .filter((line) => !line.startsWith('use function'))
        .map((line) => `${shortName(line)}::class`);
      return [
        `case${index}.php`,
        namespaced(snippet, `function () {\n${snippet.code}\n};\nreturn [${classes}];`),
      ];
    }),
    'main.php': `<?php
${STRICT}
require __DIR__ . '/vendor/autoload.php';

foreach (glob(__DIR__ . '/case*.php') as $path) {
    foreach (require $path as $class) {
        class_exists($class) || interface_exists($class) || throw new Exception("$path imports $class, which does not exist");
    }
}
`,
  }),

  refusals: [
    {
      cases: /"\$(symbol|undefined|dbPointer)"/,
      code: 'unsupported-type',
      reason: 'the extension has no constructors for the deprecated types',
    },
    NO_NUL_IN_CODE,
    NO_WRITE_TIME_LIMIT,
    {
      cases: /limit\(-|"limit": ?-/,
      code: 'unsupported-option',
      reason: 'the library cannot ask for a single batch',
    },
  ],

  skips: ({ version }) => [
    { cases: /^crud\/findOne:/, reason: "it expects singleBatch, which the library's findOne does not send" },
    ...(version === '2.0.0' ? [PRERELEASE_GAP] : []),
    ...(/^1\.1[0-5]\./.test(version) ? OLD_EXTENSION_GAPS : []),
  ],
} satisfies Adapter;
