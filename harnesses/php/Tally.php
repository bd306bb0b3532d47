<?php

use MongoDB\BulkWriteResult;

/** What one worker did. */
final class Tally
{
    /** @var array<string, int> */
    public array $operations = [];
    /** @var list<int> */
    public array $latencies = [];
    public int $returned = 0;
    public int $changed = 0;

    public function drain(iterable $cursor): void
    {
        foreach ($cursor as $document) {
            $this->returned++;
        }
    }

    public function addBulkWrite(BulkWriteResult $result): void
    {
        $this->changed += $result->getInsertedCount() + $result->getMatchedCount();
        $this->changed += $result->getUpsertedCount() + $result->getDeletedCount();
    }
}
