/** What shows that a text uses Spring Data, whose bare names and mapping then come before the driver's. */
export const SPRING_SIGNS = new RegExp(
  [
    /\borg\.springframework\.data\b|[mM]ongo(?:Template|Op(?:eration)?s)\b|\b(?:template|operations)\s*\.\s*(?:find|query|update(?!One|Many)|upsert|remove|replace\b|insert(?!One|Many)|save|count\b|exists|aggregate|stream|\w+Ops|\w+Collection|collection|execute|get[CD]|estimatedCount)|Repository</,
    /\b(?:(?:Text)?Criteria|Query|Update|Sort|PageRequest|Aggregation(?:Update)?|\w+Operators)\s*\.\s*[a-zA-Z]\w*\s*[(.]/,
    /\bnew\s+(?:Criteria|(?:Basic)?Query|(?:Basic)?Update)\s*\(|\bnewAggregation\s*\(|@(?:\w*Query|Aggregation|Update)\s*\(/,
    /\bwhere\s*\([^()]{0,200}\)\s*\.\s*[a-z]|\b(?:group|project)\s*\([^()]{0,200}\)\s*\.\s*(?:and|sum|count|avg|min|max|first|last|push|addToSet)/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

const TEXTS_AND_COMMENTS =
  /"""[^]*?(?:"""|$)|"[^"\\\n]*(?:\\.[^"\\\n]*){0,1000}"?|'\\?.'|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

export const usesSpring = (text: string): boolean =>
  SPRING_SIGNS.test(text.replace(TEXTS_AND_COMMENTS, '""'));
