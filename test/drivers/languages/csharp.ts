import { filePer, type Adapter, type Files, type Snippet } from '../adapter';
import { NO_WRITE_TIME_LIMIT } from '../harness/gaps';

const lines = (...parts: (string | string[])[]) => `${parts.flat().join('\n')}\n`;

/** Each case is a file of its own, so it compiles only if it has every using that it needs. */
const caseFile = (index: number, imports: string[], member: string): [string, string] => [
  `Case${index}.cs`,
  lines(imports, `static class Case${index}`, '{', member, '}'),
];

const table = (type: string, count: number) =>
  `var cases = new ${type}[] { ${Array.from({ length: count }, (_, index) => `Case${index}.Run`).join(', ')} };`;

const USING = /^using [\w.]+;$/gm;

/** How a method that holds a program or a snippet is declared, held and called. */
interface Calling {
  declared: string;
  delegate: string;
  prefix: string;
}

const BLOCKING: Calling = { declared: 'void', delegate: 'Action', prefix: '' };

export const statementsIn = ({ declared, delegate, prefix }: Calling) => ({
  // Only one file of a project may have top-level statements, so each program becomes a method's body.
  bundle: (programs: string[]): Files => ({
    ...filePer(programs, (program, index) =>
      caseFile(
        index,
        program.match(USING) ?? [],
        `public static ${declared} Run() {\n${program.replace(USING, '')}\n}`,
      ),
    ),
    'Program.cs': `using System;

${table(delegate, programs.length)}
while (Console.ReadLine() is { } line)
{
    try
    {
        ${prefix}cases[int.Parse(line)]();
        Console.WriteLine("#done");
    }
    catch (Exception error)
    {
        Console.Error.WriteLine(error.Message);
        Console.WriteLine("#failed");
    }
}
`,
  }),

  embed: (snippets: Snippet[]): Files => ({
    ...filePer(snippets, ({ code, imports }, index) =>
      caseFile(
        index,
        imports,
        lines(
          'static MongoDB.Driver.IMongoClient client => null;',
          'static MongoDB.Driver.IMongoDatabase db => null;',
          // Public functions are members of a class, and anything else stands in a method.
          /^public static /m.test(code) ? code : `public static ${declared} Run() {\n${code}\n}`,
        ),
      ),
    ),
    'Program.cs': 'return 0;\n',
  }),
});

export default {
  encode: (snippets) => ({
    ...filePer(snippets, ({ code, imports, shape }, index) => {
      const stages =
        shape === 'pipeline'
          ? 'MongoDB.Driver.PipelineDefinition<MongoDB.Bson.BsonDocument, MongoDB.Bson.BsonDocument> stages = value;'
          : '';
      const bson = shape === 'pipeline' ? 'new MongoDB.Bson.BsonArray(value)' : 'value';
      const result = shape === 'document' ? 'value' : `new MongoDB.Bson.BsonDocument("v", ${bson})`;
      const body = lines('var value =', code, ';', stages, `return ${result};`);
      return caseFile(index, imports, `public static MongoDB.Bson.BsonDocument Run() {\n${body}}`);
    }),
    'Program.cs': `using System;
using MongoDB.Bson;

${table('Func<BsonDocument>', snippets.length)}
foreach (var run in cases)
{
    try
    {
        Console.WriteLine(Convert.ToHexString(run().ToBson()));
    }
    catch (Exception error)
    {
        Console.WriteLine(error.Message.ReplaceLineEndings(" "));
    }
}
`,
  }),

  ...statementsIn(BLOCKING),

  refusals: [
    { cases: /"\$dbPointer"/, code: 'unsupported-type', reason: 'the driver has no DBPointer type' },
    {
      cases: /"subType" ?: ?"0?2"/,
      code: 'unsupported-type',
      reason: 'the driver sends binary subtype 2 as subtype 0',
    },
    NO_WRITE_TIME_LIMIT,
    { cases: /distinct\(.*hint/, code: 'unsupported-option', reason: 'the driver has no hint for distinct' },
  ],

  skips: () => [
    { cases: /^script\/find allowPartialResults/, reason: 'the driver sends this option only to a mongos' },
    { cases: /^crud\/findOne:/, reason: 'it expects singleBatch, which FirstOrDefault does not send' },
  ],
} satisfies Adapter;
