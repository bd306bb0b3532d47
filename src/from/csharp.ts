import { csharp as reader } from '../inputs/csharp';
import { InputLanguage } from '../library/input-language';

const SIGNS = [
  /\bBuilders\s*<|\bnew\s+(?:Bson[A-Z]\w*|MongoClient|DateTime|List<|Dictionary<|\w+\s*\{)|\bnew\s*[[({]/,
  /\b(?:Bson[A-Z]\w*|ObjectId|DateTime|Decimal128|Guid|Console)\.[A-Z]/,
  /\.\s*(?:Find\w*|Aggregate\w*|CountDocuments|EstimatedDocumentCount|Distinct|Watch|(?:Insert|Update|Delete|Replace|Create|Drop)(?:One|Many|All)|BulkWrite|(?:Get|Create|Drop|Rename|List)(?:Collection|Database|View)\w*|RunCommand|(?:Search)?Indexes\.\w+)(?:Async)?\s*[(<]/,
  /\busing\s+(?:System|MongoDB)\b|\bIMongo[A-Z]/,
];

export const csharp = new InputLanguage({
  name: 'csharp',
  title: 'C#',
  aliases: ['cs', 'c#'],
  reader,
  hints: { extension: 'cs', signs: new RegExp(SIGNS.map(({ source }) => source).join('|')) },
});
export default csharp;
