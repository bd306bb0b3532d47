import { filePer, type Adapter } from '../adapter';
import { NO_UNDEFINED_OR_POINTER } from '../harness/gaps';
import { lintCases } from '../harness/lint-javascript';

export default {
  encode: (snippets) => ({
    ...filePer(snippets, ({ imports, code, shape }, index) => [
      `case${index}.js`,
      [...imports, 'const v = (', code, `);\nexport default ${shape === 'document' ? 'v' : '{ v }'};`].join(
        '\n',
      ),
    ]),
    'main.js': `import { BSON } from 'mongodb';

for (let index = 0; index < ${snippets.length}; index++) {
  try {
    const { default: document } = await import(\`./case\${index}.js\`);
    console.log(BSON.serialize(document, { ignoreUndefined: false }).toString('hex'));
  } catch (error) {
    console.log(JSON.stringify(String(error)));
  }
}
`,
  }),

  bundle: (programs) => ({
    ...filePer(programs, (program, index) => [`case${index}.js`, program]),
    'main.js': `import { createInterface } from 'node:readline';

let runs = 0;
for await (const index of createInterface({ input: process.stdin })) {
  try {
    await import(\`./case\${index}.js?run=\${runs++}\`);
    console.log('#done');
  } catch (error) {
    console.error(String(error));
    console.log('#failed');
  }
}
`,
  }),

  embed: (snippets) => ({
    ...filePer(snippets, ({ imports, code }, index) => [`case${index}.js`, [...imports, code].join('\n')]),
    'main.js': '',
  }),

  async check({ kind, build }) {
    if (kind === 'snippets')
      lintCases(build.folder, ['client', 'db', 'console', 'Buffer', 'process', 'setTimeout']);
  },

  refusals: [NO_UNDEFINED_OR_POINTER],
} satisfies Adapter;
