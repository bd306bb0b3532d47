import { filePer, withImports, type Adapter, type Gap } from '../adapter';
import { BATCH_SIZE_AS_GIVEN } from '../harness/gaps';

/** Debian's gems, mongo 2.5 and bson 4.15, predate these. */
const OLD_GEM: Gap[] = [
  { cases: /"subType" *: *"0[89]"/, reason: 'the installed bson gem lacks binary subtypes 8 and 9' },
  {
    cases: /^parameter\/(a DBRef|\$type as an operator)/,
    reason: 'the installed mongo gem lacks a way to insert a key that starts with $',
  },
  {
    cases:
      /^(crud|script|workload)\/[^]*([cC]ount(Documents)?\(|db\.(aggregate|watch)\(|getCollectionInfos|createView)/,
    reason: 'the installed mongo gem lacks this method',
  },
  {
    cases: /^flow\/[^]*(start_?session|withSession)/i,
    reason: 'the installed mongo gem lacks transactions, and a start_session that takes a block',
  },
  {
    cases: /^flow\/[^]*(count_?documents|estimated_?document_?count|\.count\()/i,
    reason: 'the installed mongo gem lacks count_documents and estimated_document_count',
  },
  {
    cases: /^flow\/[^]*(\.code(Name)?\b|DuplicateKeyError)/,
    reason: 'the installed mongo gem lacks the code of an error',
  },
  {
    cases: /^flow\/[^]*(getCollection(Names|Infos)|list_?collection|find_?one_?and)/i,
    reason: 'the installed mongo gem lacks an option of this command, or sends it in an older form',
  },
  {
    cases: /^(crud|script|workload)\/[^]*(comment"?:|let"?:|hint"?:|allowDiskUse|(read|write)Concern)/,
    reason:
      'the installed mongo gem lacks comment, let, hint or allowDiskUse here, or spells concerns otherwise',
  },
  {
    cases:
      /^crud\/(\S*One-sort|findOneAndUpdate-pipeline|aggregate(: .*multiple batches|-merge: .*batch size of 0))|^script\/(update sort|explain before|findOneAnd|find tailable|index (wildcard|commitQuorum)|createCollection|watch newer)/,
    reason: 'the installed mongo gem lacks an option of this command, or sends it in an older form',
  },
];

export default {
  encode: (snippets) => ({
    ...filePer(snippets, (snippet, index) => [
      `case${index}.rb`,
      withImports(snippet, `$value = (\n${snippet.code}\n)`),
    ]),
    'main.rb': `require 'bson'

[${snippets.map(({ shape }) => shape === 'document')}].each_with_index do |is_document, index|
  load File.join(__dir__, "case#{index}.rb")
  puts (is_document ? $value : { 'v' => $value }).to_bson.to_s.unpack1('H*')
rescue StandardError, ScriptError => error
  puts error.message.dump
end
`,
  }),

  bundle: (programs) => ({
    ...filePer(programs, (program, index) => [`case${index}.rb`, program]),
    'main.rb': `$stdout.sync = true
# On Ruby 3, mongo 2.5 cannot read a URI's options. The driver finds the replica set without its name.
ENV['MONGODB_URI'] = ENV['MONGODB_URI'].sub(/\\?replicaSet=\\w+$/, '')
$stdin.each_line do |line|
  load File.join(__dir__, "case#{line.to_i}.rb"), true
  puts '#done'
rescue StandardError => error
  warn "#{error.class}: #{error.message}"
  puts '#failed'
end
`,
  }),

  embed: (snippets) => ({
    ...filePer(snippets, (snippet, index) => [`case${index}.rb`, withImports(snippet, snippet.code)]),
    'main.rb': `require 'ripper'

LIBRARIES = { 'BSON' => 'bson', 'Base64' => 'base64', 'SecureRandom' => 'securerandom',
              'DateTime' => 'date', 'Mongo' => 'mongo' }.freeze

# A bare name that is not a local variable parses as a call.
def bare_calls(node)
  return [] unless node.is_a?(Array)

  node.first == :vcall ? [node[1][1]] : node.flat_map { |child| bare_calls(child) }
end

Dir[File.join(__dir__, 'case*.rb')].each do |path|
  source = File.read(path, encoding: 'UTF-8')
  RubyVM::InstructionSequence.compile(source, path)
  undefined = bare_calls(Ripper.sexp(source)) - %w[client db raise] - source.scan(/^def ([[:word:]]+)/).flatten
  abort "#{path} does not define #{undefined}" if undefined.any?
  used = Ripper.lex(source).filter_map { |_, kind, text| LIBRARIES[text] if kind == :on_const }.uniq.sort
  used -= ['bson'] if used.include?('mongo')
  required = source.scan(/^require '(.+)'$/).flatten
  abort "#{path} requires #{required} but uses #{used}" unless required == used
end
`,
  }),

  // The driver lists a bulk write's upserted ids without their indexes.
  reported: (line) => (line.upsertedIds ? { ...line, upsertedIds: Object.values(line.upsertedIds) } : line),

  skips: ({ version }) => [
    ...(parseInt(version.split('.')[1]) < 21 ? OLD_GEM : []),
    {
      cases: /^crud\/bulkWrite-comment: .*(string|document) comment/,
      reason: 'the driver sends a replacement and an update in two commands, where the test expects one',
    },
    {
      cases: /^flow\/[^]*insertOne\(.*Long\("-?\d{1,9}"\)[^]*\.find\(/,
      reason: 'the driver reads a small int64 as an Integer, so a copy of it is an int32',
    },
    BATCH_SIZE_AS_GIVEN,
  ],

  refusals: [
    {
      cases: /watch.*maxAwaitTimeMS/,
      code: 'target-limit',
      reason: "the driver also sends a change stream's maxAwaitTimeMS as maxTimeMS",
    },
    { cases: /distinct.*hint/, code: 'unsupported-option', reason: "the driver ignores distinct's hint" },
    {
      cases: /(insert|update|replace|delete|bulkWrite).*maxTimeMS/,
      code: 'unsupported-option',
      reason: "the driver ignores a write's maxTimeMS",
    },
    {
      cases: /"\$regularExpression"/,
      code: 'target-limit',
      reason: 'the bson gem sends only patterns that Ruby can compile',
    },
  ],
} satisfies Adapter;
