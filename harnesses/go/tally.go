package main

import (
	"context"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
)

// Tally is what one worker did.
type Tally struct {
	operations map[string]int
	returned   int64
	changed    int64
	latencies  []time.Duration
}

func newTally(steps int) *Tally {
	return &Tally{operations: map[string]int{}, latencies: make([]time.Duration, 0, steps)}
}

func (t *Tally) drain(ctx context.Context, cursor *mongo.Cursor) error {
	for cursor.Next(ctx) {
		var document bson.D
		if err := cursor.Decode(&document); err != nil {
			return err
		}
		t.returned++
	}
	return cursor.Err()
}

func (t *Tally) addInsertOne(*mongo.InsertOneResult) {
	t.changed++
}

func (t *Tally) addBulkWrite(result *mongo.BulkWriteResult) {
	t.changed += result.InsertedCount + result.MatchedCount + result.UpsertedCount + result.DeletedCount
}

func (t *Tally) merge(other *Tally) {
	for name, count := range other.operations {
		t.operations[name] += count
	}
	t.returned += other.returned
	t.changed += other.changed
	t.latencies = append(t.latencies, other.latencies...)
}
