import { PARAMETERS, testStatementsReadBack } from './statements';

testStatementsReadBack('java', [
  PARAMETERS,
  {
    code: /getUpserts/,
    reason: "a program prints a bulk's upserted ids, which no other language's output can give",
  },
]);
