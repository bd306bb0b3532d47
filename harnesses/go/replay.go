package main

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
)

// Operation is a generated function or a built-in.
type Operation func(context.Context, *mongo.Database, *mongo.Session, bson.M, *Tally) error

// Step is one call to make.
type Step struct {
	Operation  string
	Parameters bson.M
	run        Operation
}

func work(ctx context.Context, db *mongo.Database, steps []Step, tally *Tally, failure *atomic.Pointer[error]) error {
	session, err := db.Client().StartSession(options.Session().SetCausalConsistency(true))
	if err != nil {
		return err
	}
	defer session.EndSession(ctx)
	for _, step := range steps {
		if failure.Load() != nil {
			break
		}
		start := time.Now()
		if err := step.run(ctx, db, session, step.Parameters, tally); err != nil {
			return fmt.Errorf("%s: %w", step.Operation, err)
		}
		tally.latencies = append(tally.latencies, time.Since(start))
		tally.operations[step.Operation]++
	}
	return nil
}

func replay(ctx context.Context, db *mongo.Database, steps []Step, threads int) (*Tally, time.Duration, error) {
	shares := make([][]Step, threads)
	for index, step := range steps {
		shares[index%threads] = append(shares[index%threads], step)
	}
	tallies := make([]*Tally, threads)
	for worker, share := range shares {
		tallies[worker] = newTally(len(share))
	}

	var failure atomic.Pointer[error]
	var workers sync.WaitGroup
	start := time.Now()
	for worker, share := range shares {
		workers.Go(func() {
			if err := work(ctx, db, share, tallies[worker], &failure); err != nil {
				failure.CompareAndSwap(nil, &err)
			}
		})
	}
	workers.Wait()
	elapsed := time.Since(start)
	if err := failure.Load(); err != nil {
		return nil, 0, *err
	}

	total := newTally(len(steps))
	for _, tally := range tallies {
		total.merge(tally)
	}
	return total, elapsed, nil
}
