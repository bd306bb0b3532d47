<?php

// The operations that need no generated code: the canaries and the BSON tasks.

use MongoDB\BSON\Document;
use MongoDB\Database;
use MongoDB\Driver\Session;

return [
    'builtin-noop' => function (): void {
    },
    'builtin-cpu' => function (Database $db, Session $session, array $parameters, Tally $tally): void {
        $state = 1;
        for ($round = $parameters['rounds']; $round > 0; $round--) {
            $state = $state * 48271 % 2147483647;
        }
        $tally->returned += $state % 1000;
    },
    'builtin-sleep' => function (Database $db, Session $session, array $parameters): void {
        usleep($parameters['milliseconds'] * 1000);
    },
    'builtin-ping' => function (Database $db): void {
        $db->command(['ping' => 1]);
    },
    'builtin-encode' => function (Database $db, Session $session, array $parameters, Tally $tally): void {
        for ($time = $parameters['times']; $time > 0; $time--) {
            Document::fromPHP($parameters['document']);
            $tally->returned++;
        }
    },
    'builtin-decode' => function (Database $db, Session $session, array $parameters, Tally $tally): void {
        $bytes = $parameters['bytes']->getData();
        for ($time = $parameters['times']; $time > 0; $time--) {
            Document::fromBSON($bytes)->toPHP();
            $tally->returned++;
        }
    },
];
