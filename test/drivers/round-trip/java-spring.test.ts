import { withSpringForms } from '../harness/spring-forms';
import { PARAMETERS, testStatementsReadBack } from './statements';

testStatementsReadBack(
  'java:spring',
  [
    PARAMETERS,
    {
      code: /mongoTemplate\.insert\(item, target\)/,
      reason: "a variable that is not declared may be a collection's name or an entity's class",
    },
    {
      code: /getUpserts/,
      reason: "a program prints a bulk's upserted ids, which no other language's output can give",
    },
  ],
  { comparable: withSpringForms, forms: [{}, { program: true }] },
);
