/** What shows that a text uses Spring Data, whose bare names and mapping then come before the driver's. */
export const SPRING_SIGNS = new RegExp(
  [
    /\borg\.springframework\.data\b|[mM]ongo(?:Template|Op(?:eration)?s)\b|\b(?:template|operations)\s*\.\s*[a-z]|Repository</,
    /\b(?:(?:Text)?Criteria|Query|Update|Sort|PageRequest|Aggregation(?:Update)?|\w+Operators)\s*\.\s*[a-zA-Z]\w*\s*[(.]/,
    /\bnew\s+(?:Criteria|(?:Basic)?Query|(?:Basic)?Update)\s*\(|\bnewAggregation\s*\(|@(?:\w*Query|Aggregation|Update)\s*\(/,
    /\bwhere\s*\([^()]*\)\s*\.\s*[a-z]|\b(?:group|project)\s*\([^()]*\)\s*\.\s*(?:and|sum|count|avg|min|max|first|last|push|addToSet)/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
