<?php

// PHP has no threads, so several workers are forked processes. Each talks to its parent over a socket, a line at a time.

use MongoDB\Client;

const STEPS_BETWEEN_CHECKS = 64;

/** Replays one worker's share of the steps, and stops early once $isStopped says so. */
function work(Client $client, string $database, array $steps, int $first, int $stride, ?Closure $isStopped = null): Tally
{
    $db = $client->getDatabase($database);
    $session = $client->startSession(['causalConsistency' => true]);
    $tally = new Tally();
    for ($index = $first, $done = 1; $index < count($steps); $index += $stride, $done++) {
        [$name, $operation, $parameters] = $steps[$index];
        $start = hrtime(true);
        try {
            $operation($db, $session, $parameters, $tally);
        } catch (Throwable $error) {
            throw new RuntimeException("$name: {$error->getMessage()}", previous: $error);
        }
        $tally->latencies[] = hrtime(true) - $start;
        $tally->operations[$name] = ($tally->operations[$name] ?? 0) + 1;
        if ($isStopped && $done % STEPS_BETWEEN_CHECKS === 0 && $isStopped()) {
            break;
        }
    }

    return $tally;
}

/** The sockets that have something to read, or that the other side has shut. */
function readable(array $sockets, ?int $seconds): array
{
    $none = null;
    stream_select($sockets, $none, $none, $seconds);

    return $sockets;
}

/** A forked worker's whole life: each phase when the parent asks for it, then its last tally. */
function serve($socket, string $uri, string $database, array $phases, int $worker, int $workers): never
{
    try {
        $client = new Client($uri);
        foreach ($phases as $steps) {
            fgets($socket) || exit(1);
            $tally = work($client, $database, $steps, $worker, $workers, fn () => (bool) readable([$socket], 0));
            @fwrite($socket, "done\n");
        }
        fgets($socket) || exit(1);
        fwrite($socket, serialize($tally));
    } catch (Throwable $error) {
        @fwrite($socket, json_encode($error->getMessage(), JSON_INVALID_UTF8_SUBSTITUTE) . "\n");
    }
    exit(0);
}

/** Starts the workers' next phase, waits for all of them, and gives the seconds that it took. */
function runPhase(array $sockets): float
{
    $start = hrtime(true);
    foreach ($sockets as $socket) {
        fwrite($socket, "go\n");
    }
    while ($sockets) {
        foreach (readable($sockets, null) as $worker => $socket) {
            $line = fgets($socket);
            if ($line !== "done\n") {
                throw new RuntimeException($line ? json_decode($line) : 'a worker ended without a word');
            }
            unset($sockets[$worker]);
        }
    }

    return (hrtime(true) - $start) / 1e9;
}

/** @return array{list<Tally>, float} Each worker's tally of the timed steps, and the seconds that they took. */
function replay(string $uri, string $database, array $warmup, array $timed, int $workers): array
{
    if ($workers === 1) {
        $client = new Client($uri);
        work($client, $database, $warmup, 0, 1);
        $start = hrtime(true);
        $tally = work($client, $database, $timed, 0, 1);

        return [[$tally], (hrtime(true) - $start) / 1e9];
    }
    if (! function_exists('pcntl_fork')) {
        throw new RuntimeException('more than one worker needs the pcntl extension');
    }

    $sockets = [];
    try {
        for ($worker = 0; $worker < $workers; $worker++) {
            [$sockets[$worker], $workersEnd] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
            $process = pcntl_fork();
            if ($process === -1) {
                throw new RuntimeException('could not start a worker');
            }
            if ($process === 0) {
                // Holding the parent's ends open would hide the parent's death.
                array_map(fclose(...), $sockets);
                serve($workersEnd, $uri, $database, [$warmup, $timed], $worker, $workers);
            }
            fclose($workersEnd);
        }
        runPhase($sockets);
        $seconds = runPhase($sockets);
        $collect = function ($socket): Tally {
            fwrite($socket, "report\n");

            return unserialize(stream_get_contents($socket), ['allowed_classes' => [Tally::class]]);
        };

        return [array_map($collect, $sockets), $seconds];
    } finally {
        array_map(fclose(...), $sockets);
        do {
            $ended = pcntl_wait($status);
        } while ($ended > 0);
    }
}
