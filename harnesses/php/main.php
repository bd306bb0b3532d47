<?php

// Replays data/steps.bson through the functions of operations.php.

use MongoDB\BSON\Document;
use MongoDB\BSON\Int64;
use MongoDB\BSON\ObjectId;
use MongoDB\BSON\PackedArray;
use MongoDB\Client;
use MongoDB\Database;

require __DIR__ . '/vendor/autoload.php';
require __DIR__ . '/Tally.php';
require __DIR__ . '/workers.php';

/** @return Generator<Document> */
function readDocuments(string $name): Generator
{
    $path = (getenv('WORKLOAD_DATA') ?: 'data') . "/$name";
    $file = @fopen($path, 'rb') ?: throw new RuntimeException("cannot read $path");
    while ($prefix = fread($file, 4)) {
        yield Document::fromBSON($prefix . stream_get_contents($file, unpack('V', $prefix)[1] - 4));
    }
}

/** The value as an application would hold it. toPHP would make a small int64 a plain int, which is sent as an int32. */
function native(mixed $value): mixed
{
    return match (true) {
        $value instanceof Document => (object) array_map(native(...), iterator_to_array($value)),
        $value instanceof PackedArray => array_map(native(...), iterator_to_array($value)),
        $value instanceof Int64 && abs((int) (string) $value) > 2 ** 31 => (int) (string) $value,
        default => $value,
    };
}

function load(Database $db): void
{
    foreach (readDocuments('load.bson') as $command) {
        $reply = $db->command($command)->toArray()[0];
        if (isset($reply['writeErrors'])) {
            throw new RuntimeException($reply['writeErrors'][0]['errmsg']);
        }
    }
}

/** @param list<Tally> $tallies */
function report(string $workload, array $tallies, float $seconds): void
{
    if ($path = getenv('WORKLOAD_LATENCIES')) {
        $latencies = array_merge(...array_column($tallies, 'latencies'));
        if (@file_put_contents($path, array_map(fn (int $latency) => "$latency\n", $latencies)) === false) {
            throw new RuntimeException("cannot write $path");
        }
    }
    $operations = [];
    foreach ($tallies as $tally) {
        foreach ($tally->operations as $name => $count) {
            $operations[$name] = ($operations[$name] ?? 0) + $count;
        }
    }
    echo json_encode([
        'formatVersion' => 1,
        'workload' => $workload,
        'language' => 'php',
        'threads' => count($tallies),
        'trial' => 1,
        'operations' => array_sum($operations),
        'seconds' => $seconds,
        'opsPerSecond' => array_sum($operations) / $seconds,
        'digest' => [
            'operations' => (object) $operations,
            'returned' => array_sum(array_column($tallies, 'returned')),
            'changed' => array_sum(array_column($tallies, 'changed')),
        ],
        'concurrency' => 'processes',
    ]), "\n";
}

function main(): void
{
    $functions = (require __DIR__ . '/built_ins.php') + (require __DIR__ . '/operations.php');
    $records = readDocuments('steps.bson');
    $header = $records->current();
    $steps = [];
    for ($records->next(); $record = $records->current(); $records->next()) {
        $steps[] = [$record['operation'], $functions[$record['operation']], (array) native($record['parameters'])];
    }
    $warmup = array_splice($steps, 0, $header['warmup']);
    $workers = (int) (getenv('WORKLOAD_THREADS') ?: $header['threads']);
    $uri = getenv('MONGODB_URI') ?: 'mongodb://localhost:27017';
    $given = getenv('WORKLOAD_DATABASE');

    $db = (new Client($uri))->getDatabase($given ?: 'bson_transpile_' . new ObjectId());
    try {
        if (! $given) {
            load($db);
        }
        [$tallies, $seconds] = replay($uri, $db->getDatabaseName(), $warmup, $steps, $workers);
    } finally {
        if (! $given) {
            $db->drop();
        }
    }
    report($header['workload'], $tallies, $seconds);
}

ini_set('memory_limit', '-1');
// A worker waits for the slowest one, however long that takes.
ini_set('default_socket_timeout', '-1');

try {
    main();
} catch (Throwable $error) {
    fwrite(STDERR, "error: {$error->getMessage()}\n");
    exit(1);
}
