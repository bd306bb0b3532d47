import type { Spellings } from '../program';

const spellings = (javascript: string[], python: string[], pythonImport?: string): Spellings => ({
  javascript,
  python,
  pythonImport,
});

/** The ways to change a document or a list, which is the first operand. */
export const STEPS = {
  append: spellings(['$1.push($2)'], ['$1.append($2)']),
  conditions: [
    spellings(['$1.qty = { $gte: $2 }', '$1["qty"] = $2'], ['$1["qty"] = {"$gte": $2}', '$1["qty"] = $2']),
    spellings(['$1._id = { $ne: $2 }'], ['$1["_id"] = {"$ne": $2}', '$1.update({"_id": $2})']),
  ],
  changes: [
    spellings(['$1.note = $2'], ['$1["note"] = $2']),
    spellings(['$1.more = $2', '$1["a b"] = $2'], ['$1["more"] = $2', '$1["a b"] = $2']),
  ],
  keyed: spellings(['$1[$2] = $3'], ['$1[$2] = $3']),
  removal: spellings(['delete $1.note'], ['$1.pop("note", None)']),
  spread: spellings(['{ more: 0, ...$1 }', '{ ...$1, step: 0 }'], ['{"more": 0, **$1}', '{**$1, "step": 0}']),
};

export const REQUESTS = {
  update: spellings(
    ['{ updateOne: { filter: $1, update: $2 } }'],
    ['UpdateOne($1, $2)'],
    'from pymongo import UpdateOne',
  ),
  deletion: spellings(['{ deleteOne: { filter: $1 } }'], ['DeleteOne($1)'], 'from pymongo import DeleteOne'),
};
