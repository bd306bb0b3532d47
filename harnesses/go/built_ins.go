package main

import (
	"context"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
)

// The operations that need no generated code: the canaries and the BSON tasks.
var builtIns = map[string]Operation{
	"builtin-noop":   noop,
	"builtin-cpu":    cpu,
	"builtin-sleep":  sleep,
	"builtin-ping":   ping,
	"builtin-encode": encode,
	"builtin-decode": decode,
}

func noop(context.Context, *mongo.Database, *mongo.Session, bson.M, *Tally) error {
	return nil
}

func cpu(_ context.Context, _ *mongo.Database, _ *mongo.Session, parameters bson.M, tally *Tally) error {
	state := int64(1)
	for range parameters["rounds"].(int32) {
		state = state * 48271 % 2147483647
	}
	tally.returned += state % 1000
	return nil
}

func sleep(_ context.Context, _ *mongo.Database, _ *mongo.Session, parameters bson.M, _ *Tally) error {
	time.Sleep(time.Duration(parameters["milliseconds"].(int32)) * time.Millisecond)
	return nil
}

func ping(ctx context.Context, db *mongo.Database, _ *mongo.Session, _ bson.M, _ *Tally) error {
	return db.RunCommand(ctx, bson.D{{Key: "ping", Value: 1}}).Err()
}

func encode(_ context.Context, _ *mongo.Database, _ *mongo.Session, parameters bson.M, tally *Tally) error {
	document := parameters["document"]
	for range parameters["times"].(int32) {
		if _, err := bson.Marshal(document); err != nil {
			return err
		}
		tally.returned++
	}
	return nil
}

func decode(_ context.Context, _ *mongo.Database, _ *mongo.Session, parameters bson.M, tally *Tally) error {
	data := parameters["bytes"].(bson.Binary).Data
	for range parameters["times"].(int32) {
		var document bson.D
		if err := bson.Unmarshal(data, &document); err != nil {
			return err
		}
		tally.returned++
	}
	return nil
}
