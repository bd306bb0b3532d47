import { filePer, type Adapter } from '../adapter';
import { NO_UNDEFINED_OR_POINTER } from '../harness/gaps';
import { lintCases } from '../harness/lint-javascript';

const SHELL_GLOBALS =
  `db print printjson EJSON BinData BSONRegExp BSONSymbol Code DBRef Decimal128 Double HexData Int32
  ISODate Long MaxKey MinKey NumberDecimal NumberInt NumberLong ObjectId Timestamp UUID use console process quit sleep util`.split(
    /\s+/,
  );

export default {
  // mongosh exposes no `serialize`, so the program borrows the driver that mongosh was installed with.
  encode: (snippets) => ({
    ...filePer(snippets, ({ code, shape }, index) => [
      `case${index}.js`,
      shape === 'document' ? `(\n${code}\n)` : `({ v:\n${code}\n})`,
    ]),
    'main.js': `const { BSON } = require('module').createRequire(fs.realpathSync(process.argv[1]))('mongodb');

for (let index = 0; index < ${snippets.length}; index++) {
  try {
    const document = globalThis.eval(fs.readFileSync(\`case\${index}.js\`, 'utf8'));
    print(BSON.serialize(document, { ignoreUndefined: false, serializeFunctions: true }).toString('hex'));
  } catch (error) {
    print(JSON.stringify(String(error)));
  }
}
`,
  }),

  bundle: (programs) => ({
    ...filePer(programs, (program, index) => [`case${index}.js`, `(() => {\n${program}\n})();`]),
    'main.js': `const lines = require('readline').createInterface({ input: process.stdin })[Symbol.asyncIterator]();

(async () => {
  for (let line = await lines.next(); !line.done; line = await lines.next()) {
    try {
      await load(\`case\${line.value}.js\`);
      print('#done');
    } catch (error) {
      process.stderr.write(\`\${error}\\n\`);
      print('#failed');
    }
  }
})();
`,
  }),

  embed: (snippets) => ({
    ...filePer(snippets, ({ code }, index) => [`case${index}.js`, code]),
    'main.js': '',
  }),

  async check({ kind, build }) {
    if (kind === 'snippets') lintCases(build.folder, SHELL_GLOBALS);
  },

  refusals: [
    NO_UNDEFINED_OR_POINTER,
    {
      cases: /^flow\/errors: finally after return/,
      code: 'unsupported-operation',
      reason: 'mongosh loses a result in the finally after it',
    },
  ],
} satisfies Adapter;
