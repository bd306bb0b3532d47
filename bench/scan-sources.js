// Application code for the benchmark of `scan`. Each language has a frame, methods without queries, and methods with one.
// Several of the former call a `find`, `count` or `update` that is not a query, as real code does.

/** Each piece is made from `Name` and `name` (an entity), two fields `a` and `b`, and a number `n` that is unique in its file. */
const script = (type) => ({
  frame: (
    { Name, name },
    methods,
    hasQueries,
  ) => `${hasQueries ? "import { ObjectId } from 'mongodb';\n" : ''}import { logger } from '../logging.js';
import { NotFoundError } from '../errors.js';

const PAGE_SIZE = 50;

export class ${Name}Service {
  constructor(db${type(hasQueries ? 'Db' : 'Store')}, cache${type('Map<string, unknown>')}) {
    this.cache = cache;
    this.${name}s = ${hasQueries ? `db.collection('${name}s')` : `db.${name}s`};
  }

${methods}}
`,
  plain: [
    ({ Name, a, b, n }) => `  /** Adds up the ${a} of each ${b}. */
  totalsOf${n}(items${type(`readonly ${Name}[]`)})${type('Record<string, number>')} {
    const totals${type('Record<string, number>')} = {};
    for (const { ${a}, ${b} } of items) {
      if (${a} === undefined || ${a} < ${n}) continue;
      totals[${b}] = (totals[${b}] ?? 0) + ${a};
    }
    return totals;
  }
`,
    ({ Name, name, a, n }) => `  async load${n}(id${type('string')})${type(`Promise<${Name} | undefined>`)} {
    try {
      const response = await fetch(\`/api/${name}s/\${encodeURIComponent(id)}\`);
      if (!response.ok) throw new NotFoundError('${name}', id);
      const body = await response.json();
      this.cache.set(id, { ...body, ${a}: body.${a}?.trim() });
      return body;
    } catch (error) {
      logger.warn({ error, id }, 'could not load the ${name}');
    }
  }
`,
    ({ Name, a, b, n }) => `  describe${n}(items${type(`${Name}[]`)}, wanted${type('string')}) {
    const match = items.${n % 3 ? 'at(-1)' : `find((item) => item.${a} === wanted)`};
    const labels = items.filter((item) => item.${b}).map((item) => item.${b}.toUpperCase());
    return match ? labels.join(', ') : null;
  }
`,
  ],
  queries: [
    ({ name, a, n }) => `  async byId${n}(id${type('string')}) {
    const ${name} = await this.${name}s.findOne({ _id: new ObjectId(id), ${a}: { $ne: null } });
    if (!${name}) throw new NotFoundError('${name}', id);
    return ${name};
  }
`,
    ({ name, a, b, n }) => `  async search${n}(request${type('SearchRequest')}) {
    const filter${type('Document')} = { ${a}: { $gte: ${n} } };
    if (request.query.${b}) filter.${b} = request.query.${b};
    return this.${name}s.find(filter).sort({ ${a}: -1 }).limit(PAGE_SIZE).toArray();
  }
`,
    ({ name, a, b, n }) => `  async change${n}(${a}${type('string')}, ${b}${type('number')}) {
    const result = await this.${name}s.updateOne({ ${a} }, { $set: { ${b}, updatedAt: new Date() } });
    logger.info({ changed: result.modifiedCount }, 'changed a ${name}');
  }
`,
    ({ name, a, b, n }) => `  report${n}(since${type('Date')}) {
    const pipeline = [
      { $match: { createdAt: { $gte: since } } },
      { $group: { _id: '$${a}', total: { $sum: '$${b}' } } },
      { $sort: { total: -1 } },
    ];
    return this.${name}s.aggregate(pipeline).toArray();
  }
`,
  ],
});

const python = {
  frame: ({ Name, name }, methods, hasQueries) => `import logging
${hasQueries ? 'from pymongo.database import Database' : 'from app.storage import Database'}

logger = logging.getLogger(__name__)
PAGE_SIZE = 50


class ${Name}Service:
    def __init__(self, db: Database):
        self.${name}s = db["${name}s"]

${methods}`,
  plain: [
    ({ a, b, n }) => `    def totals_${n}(self, items: list[dict]) -> dict[str, float]:
        """Adds up the ${a} of each ${b}."""
        totals = {}
        for item in items:
            if item.get("${a}") is None or item["${a}"] < ${n}:
                continue
            totals[item["${b}"]] = totals.get(item["${b}"], 0) + item["${a}"]
        return totals
`,
    ({ name, a, n }) => `    def load_${n}(self, path: str):
        try:
            with open(path, encoding="utf-8") as file:
                rows = [line.strip() for line in file if line.${n % 3 ? `startswith("${a}")` : `find("${a}") >= 0`}]
        except OSError as error:
            logger.warning(f"could not load the ${name}: {error}")
            return None
        return sorted(rows, key=lambda row: row.lower())
`,
  ],
  queries: [
    ({ name, a, b, n }) => `    def search_${n}(self, request):
        query = {"${a}": {"$gte": ${n}}}
        if request.${b}:
            query["${b}"] = request.${b}
        return list(self.${name}s.find(query).sort("${a}", -1).limit(PAGE_SIZE))
`,
    ({ name, a, b, n }) => `    def change_${n}(self, ${a}, ${b}):
        result = self.${name}s.update_one({"${a}": ${a}}, {"$set": {"${b}": ${b}}})
        logger.info("changed %d", result.modified_count)
`,
  ],
};

const JAVA_DRIVER = `import static com.mongodb.client.model.Filters.*;
import com.mongodb.client.*;
import com.mongodb.client.model.*;
import org.bson.Document;
`;

const java = {
  frame: ({ Name, name }, methods, hasQueries) => `package com.example.${name};

${hasQueries ? JAVA_DRIVER : ''}import java.util.*;

@Service
public class ${Name}Service {
    private static final int PAGE_SIZE = 50;
    private final ${hasQueries ? 'MongoCollection<Document>' : 'Store'} ${name}s;

    public ${Name}Service(${hasQueries ? 'MongoDatabase' : 'Stores'} db) {
        this.${name}s = db.${hasQueries ? 'getCollection' : 'named'}("${name}s");
    }

${methods}}
`,
  plain: [
    ({ Name, a, b, n }) => `    /** Adds up the ${a} of each ${b}. */
    public Map<String, Long> totalsOf${n}(List<${Name}> items) {
        Map<String, Long> totals = new HashMap<>();
        for (${Name} item : items) {
            if (item.${a}() == null || item.${a}() < ${n}) {
                continue;
            }
            totals.merge(item.${b}(), item.${a}(), Long::sum);
        }
        return totals;
    }
`,
    ({ Name, name, a, n }) => `    public long check${n}(List<${Name}> items, String wanted) {
        if (wanted == null || wanted.isBlank()) {
            throw new IllegalArgumentException("no ${name} was asked for");
        }
        return items.stream()
            .filter(item -> wanted.equals(item.${a}()))
            .${n % 3 ? 'toList().size()' : 'count()'};
    }
`,
  ],
  queries: [
    ({ name, a, b, n }) => `    public List<Document> search${n}(String ${b}) {
        return ${name}s.find(and(gte("${a}", ${n}), eq("${b}", ${b})))
            .sort(Sorts.descending("${a}"))
            .limit(PAGE_SIZE)
            .into(new ArrayList<>());
    }
`,
    ({ name, a, b, n }) => `    public void change${n}(Request request) {
        Document filter = new Document("${a}", request.${a}());
        ${name}s.updateOne(filter, Updates.set("${b}", request.${b}()));
    }
`,
  ],
};

const csharp = {
  frame: (
    { Name, name },
    methods,
    hasQueries,
  ) => `${hasQueries ? 'using MongoDB.Bson;\nusing MongoDB.Driver;\n' : ''}using System.Linq;

namespace Example.${Name}s;

public class ${Name}Service
{
    private const int PageSize = 50;
    private readonly ${hasQueries ? 'IMongoCollection' : 'IStore'}<BsonDocument> _${name}s;

    public ${Name}Service(${hasQueries ? 'IMongoDatabase' : 'IStores'} db)
    {
        _${name}s = db.${hasQueries ? 'GetCollection' : 'Named'}<BsonDocument>("${name}s");
    }

${methods}}
`,
  plain: [
    ({ Name, a, b, n }) => `    /// <summary>Adds up the ${a} of each ${b}.</summary>
    public Dictionary<string, long> TotalsOf${n}(IEnumerable<${Name}> items)
    {
        var totals = new Dictionary<string, long>();
        foreach (var item in items.Where(each => each.${a} >= ${n}))
        {
            totals[item.${b}] = totals.GetValueOrDefault(item.${b}) + item.${a};
        }
        return totals;
    }
`,
    ({ Name, name, a, n }) => `    public string Describe${n}(List<${Name}> items, string wanted)
    {
        var match = items.${n % 3 ? 'LastOrDefault' : 'Find'}(item => item.${a} == wanted);
        if (match is null)
        {
            throw new KeyNotFoundException($"no ${name} has {wanted}");
        }
        return match.ToString();
    }
`,
  ],
  queries: [
    ({ name, a, b, n }) => `    public async Task<List<BsonDocument>> Search${n}(string ${b})
    {
        var builder = Builders<BsonDocument>.Filter;
        var filter = builder.Gte("${a}", ${n}) & builder.Eq("${b}", ${b});
        return await _${name}s.Find(filter).Limit(PageSize).ToListAsync();
    }
`,
    ({ name, a, b, n }) => `    public async Task Change${n}(string ${a}, int ${b})
    {
        var update = Builders<BsonDocument>.Update.Set("${b}", ${b});
        await _${name}s.UpdateOneAsync(new BsonDocument("${a}", ${a}), update);
    }
`,
  ],
};

const GO_DRIVER = '\t"go.mongodb.org/mongo-driver/v2/bson"\n\t"go.mongodb.org/mongo-driver/v2/mongo"\n';

const go = {
  frame: ({ Name, name }, methods, hasQueries) => `package ${name}

import (
\t"context"
\t"fmt"
${hasQueries ? GO_DRIVER : ''})

type ${Name}Service struct {
\tdb *${hasQueries ? 'mongo' : 'store'}.Database
}

${methods}`,
  plain: [
    ({ Name, a, b, n }) => `// TotalsOf${n} adds up the ${a} of each ${b}.
func (s *${Name}Service) TotalsOf${n}(items []${Name}) map[string]int64 {
\ttotals := make(map[string]int64, len(items))
\tfor _, item := range items {
\t\tif item.${a} < ${n} {
\t\t\tcontinue
\t\t}
\t\ttotals[item.${b}] += item.${a}
\t}
\treturn totals
}
`,
    ({
      Name,
      name,
      n,
    }) => `func (s *${Name}Service) Load${n}(ctx context.Context, path string) ([]byte, error) {
\tbody, err := download(ctx, path)
\tif err != nil {
\t\treturn nil, fmt.Errorf("could not load the ${name}: %w", err)
\t}
\treturn ${n % 3 ? 'trim' : 'pattern.Find'}(body), nil
}
`,
  ],
  queries: [
    ({
      Name,
      name,
      a,
      b,
      n,
    }) => `func (s *${Name}Service) Search${n}(ctx context.Context, ${b} string) (*${Name}, error) {
\tfilter := bson.D{{Key: "${a}", Value: bson.M{"$gte": ${n}}}, {Key: "${b}", Value: ${b}}}
\tvar found ${Name}
\tif err := s.db.Collection("${name}s").FindOne(ctx, filter).Decode(&found); err != nil {
\t\treturn nil, err
\t}
\treturn &found, nil
}
`,
    ({
      Name,
      name,
      a,
      b,
      n,
    }) => `func (s *${Name}Service) Change${n}(ctx context.Context, request Request) error {
\tupdate := bson.M{"$set": bson.M{"${b}": request.${b}}}
\t_, err := s.db.Collection("${name}s").UpdateOne(ctx, bson.M{"${a}": request.${a}}, update)
\treturn err
}
`,
  ],
};

export const SOURCES = {
  js: script(() => ''),
  ts: script((name) => `: ${name}`),
  py: python,
  java,
  cs: csharp,
  go,
};
