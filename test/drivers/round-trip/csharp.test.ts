import { PARAMETERS, testStatementsReadBack } from './statements';

const UNREAD = [
  PARAMETERS,
  {
    code: /\.Upserts\.Select|Select\(\(item, i\)/,
    reason: "a program prints a bulk's ids by their positions, which no other language's output can give",
  },
  {
    code: /InsertOne(?:Async)?\((newDocument\d*)[,)][^]*(\1\["_id"\]|return \1;)/,
    reason:
      'an insert gives no result, so its id is taken from the document, where the reading then writes it out',
    differs: true,
  },
];

for (const target of ['csharp', 'csharp:async']) testStatementsReadBack(target, UNREAD);
