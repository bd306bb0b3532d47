/** The keys that make a JSON object an Extended JSON value. `$regex` and `$type` are left out: they are operators too. */
export const WRAPPER_KEYS =
  '\\$(?:oid|date|number(?:Int|Long|Double|Decimal)|binary|uuid|regularExpression|timestamp|minKey|maxKey|symbol|undefined|dbPointer|code)';

export const WRAPPER_KEY = new RegExp(`^${WRAPPER_KEYS}$`);
