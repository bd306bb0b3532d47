/**
 * What CI may skip. `skips` is tried on a skipped test's full title, and on `<language> <suite>: <reason>` for a
 * case that the driver tests tally as skipped.
 */
module.exports = [
  {
    skips:
      /^(csharp(:async)? [\w ]+|workloads in csharp(:async)?|the csharp(:async)? harness): MongoDB\.Driver is not available/,
    reason: 'CI cannot reach NuGet, so C# is only parsed there.',
  },
  {
    skips: /^(php [\w ]+|workloads in php|the php harness): only the PHP extension is installed/,
    reason: 'CI cannot reach Packagist, so PHP only encodes values there.',
  },
  {
    skips: /^php (corpus|values|value programs): .* extension 1\.16$/,
    reason: "CI has Debian's PHP extension, 1.15.",
  },
  {
    skips: /^(ruby [\w ]+|the ruby harness): the installed (mongo|bson) gem lacks /,
    reason: "CI cannot reach RubyGems, and has Debian's gems, mongo 2.5 and bson 4.15.",
  },
  {
    skips: /^c (crud|scripts|snippets): libmongoc 1\.23 has no /,
    reason: "CI has Debian's libmongoc, 1.23.",
  },
  {
    skips: /^[\w:]+ crud: needs a fail point$/,
    reason: 'These tests are about how a driver handles a server that fails, which no translation decides.',
  },
  {
    skips: /^[\w:]+ crud: written for an older server or a sharded cluster, and expects no command$/,
    reason: 'Nothing that these tests expect holds on the test server.',
  },
  {
    skips: /^(c|cpp|go|ruby) crud: the driver sends the batchSize as given/,
    reason: 'The driver departs from the specification in how it batches.',
  },
  {
    skips: /^(csharp(:async)?|php) crud: it expects singleBatch/,
    reason: 'The driver departs from the specification in how it closes the cursor of findOne.',
  },
  {
    skips: /^ruby crud: the driver sends a replacement and an update in two commands/,
    reason: 'The driver departs from the specification in how it groups writes.',
  },
  {
    skips: /^ruby flow: the driver reads a small int64 as an Integer/,
    reason: 'The driver has no setting that keeps the type of an integer in what a query finds.',
  },
  {
    skips: /^csharp(:async)? (scripts|snippets): the driver sends this option only to a mongos$/,
    reason: 'The test server is a replica set.',
  },
];
