import { PARAMETERS, testStatementsReadBack } from './statements';

const UNREAD = [
  PARAMETERS,
  {
    code: /\.(inserted|upserted)Ids\b/,
    reason:
      "a program prints the ids of several writes by their places, which no other language's output can give",
  },
  { code: /\.closed\) break/, reason: 'a program asks whether the server has ended its change stream' },
  { code: /found\.constructor/, reason: 'JavaScript finds a `constructor` in every document' },
];

testStatementsReadBack('javascript:typescript', UNREAD, {
  from: 'typescript',
  forms: [{}, { program: true }],
});
