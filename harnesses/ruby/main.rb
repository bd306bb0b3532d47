# frozen_string_literal: true

# Replays data/steps.bson through the methods of operations.rb.

require 'json'
require 'logger'
require 'mongo'
require_relative 'built_ins'
require_relative 'operations'

DATA_FOLDER = ENV.fetch('WORKLOAD_DATA', 'data')

Step = Struct.new(:name, :operation, :parameters)

# What one worker did.
class Tally
  attr_accessor :returned, :changed
  attr_reader :operations, :latencies

  def initialize
    @operations = Hash.new(0)
    @returned = 0
    @changed = 0
    @latencies = []
  end

  def add_bulk_write(result)
    counts = [result.inserted_count, result.matched_count, result.upserted_count, result.deleted_count]
    @changed += counts.compact.sum
  end
end

def nanoseconds
  Process.clock_gettime(Process::CLOCK_MONOTONIC, :nanosecond)
end

def each_document(name)
  return enum_for(:each_document, name) unless block_given?

  File.open(File.join(DATA_FOLDER, name), 'rb') do |file|
    while (length = file.read(4))
      bytes = length + file.read(length.unpack1('l<') - 4)
      # In this mode a small int64 stays one.
      yield BSON::ByteBuffer.new(bytes).get_hash(mode: :bson)
    end
  end
end

def work(db, steps, failures)
  tally = Tally.new
  session = db.client.start_session(causal_consistency: true)
  steps.each do |step|
    break unless failures.empty?

    start = nanoseconds
    step.operation.call(db, session, step.parameters, tally)
    tally.latencies << (nanoseconds - start)
    tally.operations[step.name] += 1
  rescue StandardError => e
    failures << "#{step.name}: #{e.message}"
  end
  tally
ensure
  session&.end_session
end

def replay(db, steps, threads)
  shares = Array.new(threads) { [] }
  steps.each_with_index { |step, index| shares[index % threads] << step }
  failures = Queue.new
  start = nanoseconds
  workers = shares.map { |share| Thread.new { work(db, share, failures) } }
  tallies = workers.map(&:value)
  raise failures.pop unless failures.empty?

  [tallies, (nanoseconds - start) / 1e9]
ensure
  # After Ctrl-C, a worker that went on would make the dropped database again.
  failures << 'stopped'
  workers&.each(&:join)
end

def report(workload, tallies, seconds)
  path = ENV.fetch('WORKLOAD_LATENCIES', nil)
  File.write(path, tallies.flat_map(&:latencies).map { |latency| "#{latency}\n" }.join) if path
  operations = {}.merge(*tallies.map(&:operations)) { |_name, one, other| one + other }
  total = operations.values.sum
  puts JSON.generate(
    {
      formatVersion: 1,
      workload: workload,
      language: 'ruby',
      threads: tallies.size,
      trial: 1,
      operations: total,
      seconds: seconds,
      opsPerSecond: total / seconds,
      digest: { operations: operations, returned: tallies.sum(&:returned), changed: tallies.sum(&:changed) },
      concurrency: 'threads'
    }
  )
end

def with_database(threads)
  uri = ENV.fetch('MONGODB_URI', 'mongodb://localhost:27017')
  given = ENV.fetch('WORKLOAD_DATABASE', nil)
  name = given || "bson_transpile_#{BSON::ObjectId.new}"
  client = Mongo::Client.new(uri, database: name, max_pool_size: [threads, 100].max)
  each_document('load.bson') { |command| client.database.command(command) } unless given
  yield client.database
ensure
  client&.database&.drop unless given
  client&.close
end

def main
  header, *records = each_document('steps.bson').to_a
  operations = BuiltIns::ALL.merge(OPERATIONS)
  steps = records.map do |record|
    Step.new(record['operation'], operations.fetch(record['operation']), record['parameters'])
  end
  threads = Integer(ENV.fetch('WORKLOAD_THREADS', header['threads']))
  tallies, seconds = with_database(threads) do |db|
    replay(db, steps.take(header['warmup']), threads)
    replay(db, steps.drop(header['warmup']), threads)
  end
  report(header['workload'], tallies, seconds)
end

# The driver logs to standard output, where the result goes.
Mongo::Logger.logger = Logger.new($stderr, level: :warn)

begin
  main
rescue StandardError => e
  abort "error: #{e.message}"
end
