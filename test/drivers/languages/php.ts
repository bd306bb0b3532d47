import { filePer, type Adapter, type Snippet } from '../adapter';

// In a namespace, as in an application, a class that the snippet does not import is not found.
const namespaced = ({ imports }: Snippet, code: string) =>
  ['<?php', 'namespace App;', ...imports, code, ''].join('\n');

const STRICT = `error_reporting(E_ALL);
set_error_handler(fn (int $level, string $message) => throw new ErrorException($message, 0, $level));
date_default_timezone_set('Asia/Kathmandu');`;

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

require __DIR__ . '/case' . (int) fgets(STDIN) . '.php';
`,
  }),

  embed: (snippets) => ({
    ...filePer(snippets, (snippet, index) => [`case${index}.php`, namespaced(snippet, snippet.code)]),
    'main.php': `<?php
${STRICT}
require __DIR__ . '/vendor/autoload.php';

foreach (glob(__DIR__ . '/case*.php') as $path) {
    $tokens = PhpToken::tokenize(file_get_contents($path), TOKEN_PARSE);
    $tokens = array_values(array_filter($tokens, fn ($token) => ! $token->isIgnorable()));
    [$imported, $used] = [[], []];
    foreach ($tokens as $at => $token) {
        if ($token->is(T_USE)) {
            $class = $tokens[$at + 1]->text;
            class_exists($class) || throw new Exception("$path imports $class, which does not exist");
            $imported[] = substr(strrchr($class, '\\\\'), 1);
        } elseif ($token->is(T_STRING) && ($tokens[$at - 1]->is(T_NEW) || $tokens[$at + 1]->is(T_DOUBLE_COLON))) {
            $used[] = $token->text;
        }
    }
    $odd = [...array_diff($imported, $used), ...array_diff($used, $imported)];
    $odd && throw new Exception("$path does not both import and use " . implode(', ', $odd));
}
`,
  }),

  refusals: [
    {
      cases: /"\$(symbol|undefined|dbPointer)"/,
      code: 'unsupported-type',
      reason: 'the extension has no constructors for the deprecated types',
    },
  ],
} satisfies Adapter;
