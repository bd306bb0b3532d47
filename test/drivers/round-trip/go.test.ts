import { PARAMETERS, testStatementsReadBack } from './statements';

testStatementsReadBack('go', [
  PARAMETERS,
  {
    code: /UpsertedIDs/,
    reason: "a program prints a bulk's upserted ids, which no other language's output can give",
  },
  {
    code: /Fields\[e\.Key\] = e\.Value/,
    reason:
      'a document with a field of a map that a loop fills is read as a variable, whose keys the comparison does not see',
    differs: true,
  },
]);
