// What the text must look like, from a token on, for that token to have one of its rarer meanings.
import T from './generated/CSharpParser';

const NO_OPERATOR = String.raw`(?!(?:is|as|switch|with|when|and|or)\b)`;
const sticky = (source: string): RegExp => new RegExp(source, 'y');

export const TYPES = /[\w\s.,?<>[\]()@\x80-\uffff]{2,500}/y;
const PARAMETER_LIST = String.raw`\((?:[^()"']|\([^()]{0,500}\)){0,2000}\)\s*=>`;
export const PARAMETERS = sticky(PARAMETER_LIST);
export const LAMBDA_ATTRIBUTE = /\[[\w.]+(?:\([^()]{0,500}\))?\]\s*(?=async\b|static\b|\()/y;
export const NUMBER_CAST =
  /\(\s*(?:s?byte|char|u?(?:short|int|long)|float|double|decimal|object)\??\s*\)|\(\s*[\w.]+\s*\*+\s*\)|\(\([\w\s.,?<>]{3,200}\)\[\]\)/y;
export const CAST = sticky(
  String.raw`\(\s*[a-zA-Z_][\w.]*(?:<[\w\s.,?<>[\]()]{0,500}>(?:\.\w+)*)?(?:\?|\[,*\])*\s*\)\s*${NO_OPERATOR}(?:[\w"'(~$@]|![\w(]|\[\]|\.\d)`,
);
const IN_A_TUPLE = String.raw`[\w\s.?<>[\]@]|\([\w\s.,?<>[\]]{1,200}\)`;
export const TUPLE = sticky(
  String.raw`\((?:${IN_A_TUPLE}){1,200},(?:${IN_A_TUPLE}|,){1,500}\)(?:\?|\[\])*\s*${NO_OPERATOR}[a-zA-Z_]`,
);
export const TUPLE_ARRAY = /\([\w\s.,?<>[\]]{3,500}\)\[/y;
/** As in `(var a, int b) = …`. */
export const DECLARES_PARTS =
  /\((?=[^()=;]{0,500}[\w>\]?]\s+\w)[\w\s.?<>[\]]{1,200},[\w\s.,?<>[\]]{1,500}\)\s*=(?![=>])/y;
export const GLOBAL_ATTRIBUTES = /\[\s*(?:assembly|module)\s*:/y;
export const HIDING = sticky(
  String.raw`new\s+(?:(?:public|protected|private|internal|static|const|readonly|virtual|abstract)\b|[\w.]+(?:<[^(){};=]{0,200}>)?[?[\]]*\s+${NO_OPERATOR}\w)`,
);
export const POINTER = /\*+\s*[),>[]/y;
export const POINTER_NAME = /\*+ \w+\s*[=;,()]/y;
export const OPERATOR_NAME = /[^()]{1,200}(?=\()/y;
export const ATTRIBUTES =
  /\[\s*[a-zA-Z](?:[^[\]"]|"(?:[^"\\]|\\.){0,2000}"|\[[^[\]]{0,500}\]){0,2000}\](?:\s|\/\/.*\r?\n)*(?:[\w@#(~]|\/\*|\[\s*[a-zA-Z])/y;
export const NULLABLE = /\?\s*(?:[,)>;={]|\?\?|\[\]\s*[\w{[)?]|@?\w+\s*(?:[;,){]|=(?!=)|in\b))/y;
export const NEW_NULLABLE = /(?<=\bnew\s{1,9}[\w.]{1,99})\?[([]/y;
export const NULLABLE_RESULT = /\?\s+[\w.]+\s*(?:[(<[{]|=>)/y;
export const NOT_NULL = /!(?![\w(!])/y;
export const OPEN_RANGE = /\.\.\s*[\],)]/y;
export const END_OF_HOLE = /\s*[}:,]/y;
export const LAMBDA_MODIFIER = sticky(
  String.raw`(?:async|static)\s*(?:(?:async|static)\s*)?(?:${PARAMETER_LIST}|\s\w+\s*=>|\sdelegate\s*[({])`,
);
export const LAMBDA_RESULT = sticky(String.raw`\s+[\w.<>?]{1,200}\s*(?=${PARAMETER_LIST})`);
export const DOT_AHEAD = /\s+\.(?=[a-zA-Z_])/y;
export const UNSAFE_BLOCK = /unsafe\s*\{/y;
export const DEFAULT_LABEL = /default\s*:/y;
export const THROWN_VALUE = /throw\s*[^\s;]/y;
/** What changes nothing that is sent. */
export const SKIPPED = /await\s+(?:using|foreach)\b|global(?:::|\s+using\b)/y;

const MODIFIER = sticky(String.raw`\w+\s+${NO_OPERATOR}(?!in\b)[\w@]`);
const BEFORE_A_PATTERN = /\w+\b\s*(?!in\b)[\w({"'[<>-]/y;
/** The words that are keywords only where their pattern matches. */
export const KEYWORDS = new Map<string, readonly [RegExp, number]>([
  ...['async', 'partial', 'required', 'file', 'scoped'].map(
    (word) => [word, [MODIFIER, T.MODIFIER]] as const,
  ),
  ['fixed', [/fixed\s*\((?=[\w.\s]+\*)/y, T.USING]],
  ['record', [MODIFIER, T.RECORD]],
  ['yield', [/yield\s+(?:return|break)\b/y, T.YIELD]],
  ['when', [sticky(String.raw`when(?:\s*[(!]|\s+${NO_OPERATOR}(?!in\b)\w)`), T.WHEN]],
  ['where', [/where\s+\w+\s*:/y, T.WHERE]],
  ['with', [/with\s*\{/y, T.WITH]],
  ['not', [BEFORE_A_PATTERN, T.NEGATION]],
  ['and', [BEFORE_A_PATTERN, T.COMBINATOR]],
  ['or', [BEFORE_A_PATTERN, T.COMBINATOR]],
  ['from', [/from\s+(?:[\w.<>]+\s+)?\w+\s+in\b/y, T.QUERY]],
]);
