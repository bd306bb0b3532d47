// Replays data/steps.bson through the functions of operations.go.
package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
)

// Header is the first document of steps.bson.
type Header struct {
	Workload string
	Threads  int
	Warmup   int
}

func eachDocument(name string, visit func(bson.Raw) error) error {
	file, err := os.Open(filepath.Join(cmp.Or(os.Getenv("WORKLOAD_DATA"), "data"), name))
	if err != nil {
		return err
	}
	defer file.Close()
	reader := bufio.NewReader(file)
	for {
		if _, err := reader.Peek(1); errors.Is(err, io.EOF) {
			return nil
		}
		document, err := bson.ReadDocument(reader)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := visit(document); err != nil {
			return err
		}
	}
}

func readSteps() (header *Header, steps []Step, err error) {
	err = eachDocument("steps.bson", func(document bson.Raw) error {
		if header == nil {
			header = &Header{}
			return bson.Unmarshal(document, header)
		}
		var step Step
		if err := bson.Unmarshal(document, &step); err != nil {
			return err
		}
		if step.run = operations[step.Operation]; step.run == nil {
			step.run = builtIns[step.Operation]
		}
		if step.run == nil {
			return fmt.Errorf("there is no operation named %s", step.Operation)
		}
		steps = append(steps, step)
		return nil
	})
	if err == nil && header == nil {
		err = errors.New("steps.bson is empty")
	}
	return header, steps, err
}

// RunCommand reports write errors too.
func load(ctx context.Context, db *mongo.Database) error {
	return eachDocument("load.bson", func(command bson.Raw) error {
		return db.RunCommand(ctx, command).Err()
	})
}

func report(header *Header, total *Tally, elapsed time.Duration) error {
	if path := os.Getenv("WORKLOAD_LATENCIES"); path != "" {
		var lines []byte
		for _, latency := range total.latencies {
			lines = fmt.Appendln(lines, latency.Nanoseconds())
		}
		if err := os.WriteFile(path, lines, 0o666); err != nil {
			return err
		}
	}
	return json.NewEncoder(os.Stdout).Encode(map[string]any{
		"formatVersion": 1,
		"workload":      header.Workload,
		"language":      "go",
		"threads":       header.Threads,
		"trial":         1,
		"operations":    len(total.latencies),
		"seconds":       elapsed.Seconds(),
		"opsPerSecond":  float64(len(total.latencies)) / elapsed.Seconds(),
		"concurrency":   "threads",
		"digest": map[string]any{
			"operations": total.operations,
			"returned":   total.returned,
			"changed":    total.changed,
		},
	})
}

func measure(ctx context.Context, header *Header, steps []Step) (total *Tally, elapsed time.Duration, err error) {
	uri := cmp.Or(os.Getenv("MONGODB_URI"), "mongodb://localhost:27017")
	client, err := mongo.Connect(options.Client().ApplyURI(uri).SetMaxPoolSize(uint64(max(header.Threads, 100))))
	if err != nil {
		return nil, 0, err
	}
	defer client.Disconnect(ctx)

	given := os.Getenv("WORKLOAD_DATABASE")
	db := client.Database(cmp.Or(given, "bson_transpile_"+bson.NewObjectID().Hex()))
	if given == "" {
		defer func() { err = cmp.Or(err, db.Drop(ctx)) }()
		if err := load(ctx, db); err != nil {
			return nil, 0, err
		}
	}
	if _, _, err := replay(ctx, db, steps[:header.Warmup], header.Threads); err != nil {
		return nil, 0, err
	}
	return replay(ctx, db, steps[header.Warmup:], header.Threads)
}

func run(ctx context.Context) error {
	header, steps, err := readSteps()
	if err != nil {
		return err
	}
	if text := os.Getenv("WORKLOAD_THREADS"); text != "" {
		if header.Threads, err = strconv.Atoi(text); err != nil || header.Threads < 1 {
			return errors.New("WORKLOAD_THREADS must be a whole number from 1")
		}
	}
	total, elapsed, err := measure(ctx, header, steps)
	if err != nil {
		return err
	}
	return report(header, total, elapsed)
}

func main() {
	if err := run(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}
