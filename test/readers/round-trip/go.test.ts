import { PARAMETERS, testStatementsReadBack } from './statements';

testStatementsReadBack('go', [
  PARAMETERS,
  {
    code: /UpsertedIDs/,
    reason: "a program prints a bulk's upserted ids, which no other language's output can give",
  },
]);
