// Replays data/steps.bson through the functions of operations.c.
#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "harness.h"

typedef struct {
    const operation_t *operation;
    bson_t *parameters;
    int64_t nanoseconds;
} step_t;

typedef struct {
    bson_t *header;
    step_t *steps;
    size_t length;
} plan_t;

typedef struct {
    pthread_t thread;
    mongoc_client_t *client;
    mongoc_database_t *db;
    mongoc_client_session_t *session;
    step_t *steps;
    size_t first, end, stride;
    tally_t tally;
} worker_t;

static atomic_bool stopped;

// Says why the run ends, for its first failure only.
static bool stop(const char *what, const char *why)
{
    if (!atomic_exchange(&stopped, true)) {
        fprintf(stderr, "error: %s: %.*s\n", what, (int) strcspn(why, "\n"), why);
    }
    return false;
}

static const char *setting(const char *name, const char *fallback)
{
    const char *value = getenv(name);
    return value ? value : fallback;
}

static const char *text_at(const bson_t *document, const char *path)
{
    bson_iter_t iter, found;
    bson_iter_init(&iter, document);
    return bson_iter_find_descendant(&iter, path, &found) ? bson_iter_utf8(&found, NULL) : NULL;
}

static int64_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * INT64_C(1000000000) + time.tv_nsec;
}

static bool read_documents(const char *name, bool (*take)(const bson_t *, void *), void *taker)
{
    bson_error_t error;
    char *path = bson_strdup_printf("%s/%s", setting("WORKLOAD_DATA", "data"), name);
    bson_reader_t *reader = bson_reader_new_from_file(path, &error);
    bool ok = reader || stop(path, error.message);
    for (bool ended = false; ok && !ended;) {
        const bson_t *document = bson_reader_read(reader, &ended);
        ok = document ? take(document, taker) : ended || stop(path, "this is not BSON");
    }
    bson_reader_destroy(reader);
    bson_free(path);
    return ok;
}

static const operation_t *find_operation(const operation_t *table, const char *name)
{
    while (table->name && strcmp(table->name, name) != 0) {
        table++;
    }
    return table->name ? table : NULL;
}

static bool add_step(const bson_t *record, void *taker)
{
    plan_t *plan = taker;
    if (!plan->header) {
        plan->header = bson_copy(record);
        return true;
    }
    const char *name = text_at(record, "operation");
    const operation_t *operation = find_operation(OPERATIONS, name);
    if (!operation && !(operation = find_operation(BUILT_INS, name))) {
        return stop(name, "there is no such operation");
    }
    bson_t view;
    plan->steps = bson_realloc(plan->steps, bson_next_power_of_two(plan->length + 1) * sizeof(step_t));
    plan->steps[plan->length++] = (step_t){operation, bson_copy(embedded_at(record, "parameters", &view)), 0};
    return true;
}

static bool run_command(const bson_t *command, void *db)
{
    bson_t reply;
    bson_error_t error;
    bool ok = mongoc_database_command_simple(db, command, NULL, &reply, &error);
    const char *problem = ok ? text_at(&reply, "writeErrors.0.errmsg") : error.message;
    ok = !problem || stop("load", problem);
    bson_destroy(&reply);
    return ok;
}

static void *work(void *argument)
{
    worker_t *worker = argument;
    for (size_t index = worker->first; index < worker->end && !stopped; index += worker->stride) {
        step_t *step = &worker->steps[index];
        const int64_t start = now();
        const int status = step->operation->run(worker->db, worker->session, step->parameters, &worker->tally);
        step->nanoseconds = now() - start;
        if (status != EXIT_SUCCESS) {
            stop(step->operation->name, worker->tally.failure);
        }
    }
    return NULL;
}

// Runs the steps from first up to end, and gives the seconds that they took.
static double replay(worker_t *workers, size_t threads, size_t first, size_t end)
{
    const int64_t start = now();
    size_t started = 0;
    for (; started < threads; started++) {
        worker_t *worker = &workers[started];
        worker->first = first + started;
        worker->end = end;
        worker->tally = (tally_t){0};
        const int error = pthread_create(&worker->thread, NULL, work, worker);
        if (error) {
            stop("starting a thread", strerror(error));
            break;
        }
    }
    while (started > 0) {
        pthread_join(workers[--started].thread, NULL);
    }
    return (double) (now() - start) / 1e9;
}

static bool write_latencies(const step_t *steps, size_t length)
{
    const char *path = getenv("WORKLOAD_LATENCIES");
    if (!path) {
        return true;
    }
    FILE *file = fopen(path, "w");
    for (size_t index = 0; file && index < length; index++) {
        fprintf(file, "%" PRId64 "\n", steps[index].nanoseconds);
    }
    return (file && fclose(file) == 0) || stop(path, "cannot write this file");
}

static void print_counts(const operation_t *table, const step_t *steps, size_t length, const char **comma)
{
    for (; table->name; table++) {
        size_t count = 0;
        for (size_t index = 0; index < length; index++) {
            count += steps[index].operation == table;
        }
        if (count > 0) {
            printf("%s\"%s\": %zu", *comma, table->name, count);
            *comma = ", ";
        }
    }
}

static void report(const plan_t *plan, size_t warmup, const worker_t *workers, size_t threads, double seconds)
{
    const size_t timed = plan->length - warmup;
    int64_t returned = 0, changed = 0;
    for (size_t index = 0; index < threads; index++) {
        returned += workers[index].tally.returned;
        changed += workers[index].tally.changed;
    }
    printf("{\"formatVersion\": 1, \"workload\": \"%s\", \"language\": \"c\", \"threads\": %zu, \"trial\": 1, ",
           text_at(plan->header, "workload"), threads);
    printf("\"operations\": %zu, \"seconds\": %.17g, \"opsPerSecond\": %.17g, \"digest\": {\"operations\": {",
           timed, seconds, (double) timed / seconds);
    const char *comma = "";
    print_counts(OPERATIONS, plan->steps + warmup, timed, &comma);
    print_counts(BUILT_INS, plan->steps + warmup, timed, &comma);
    printf("}, \"returned\": %" PRId64 ", \"changed\": %" PRId64 "}, \"concurrency\": \"threads\"}\n", returned, changed);
}

static void run(const plan_t *plan, mongoc_client_pool_t *pool, size_t threads)
{
    bson_error_t error;
    bson_oid_t oid;
    char own[40] = "bson_transpile_";
    bson_oid_init(&oid, NULL);
    bson_oid_to_string(&oid, own + strlen(own));
    const char *name = setting("WORKLOAD_DATABASE", own);

    mongoc_client_pool_max_size(pool, (uint32_t) threads);
    worker_t *workers = bson_malloc0(threads * sizeof *workers);
    for (size_t index = 0; index < threads; index++) {
        worker_t *worker = &workers[index];
        *worker = (worker_t){.client = mongoc_client_pool_pop(pool), .steps = plan->steps, .stride = threads};
        worker->db = mongoc_client_get_database(worker->client, name);
        // A session is causally consistent unless it is told otherwise.
        if (!stopped && !(worker->session = mongoc_client_start_session(worker->client, NULL, &error))) {
            stop("starting a session", error.message);
        }
    }

    const bool loads = name == own && !stopped;
    if (loads) {
        read_documents("load.bson", run_command, workers->db);
    }
    const size_t warmup = (size_t) number_at(plan->header, "warmup");
    replay(workers, threads, 0, warmup);
    const double seconds = replay(workers, threads, warmup, plan->length);
    if (loads && !mongoc_database_drop(workers->db, &error)) {
        stop("dropping the database", error.message);
    }
    if (!stopped && write_latencies(plan->steps + warmup, plan->length - warmup)) {
        report(plan, warmup, workers, threads, seconds);
    }

    for (size_t index = 0; index < threads; index++) {
        mongoc_client_session_destroy(workers[index].session);
        mongoc_database_destroy(workers[index].db);
        mongoc_client_pool_push(pool, workers[index].client);
    }
    bson_free(workers);
}

static void connect_and_run(const plan_t *plan)
{
    const char *given = getenv("WORKLOAD_THREADS");
    const int64_t threads = given ? atoi(given) : number_at(plan->header, "threads");
    bson_error_t error;
    mongoc_uri_t *uri = mongoc_uri_new_with_error(setting("MONGODB_URI", "mongodb://localhost:27017"), &error);
    mongoc_client_pool_t *pool = uri ? mongoc_client_pool_new_with_error(uri, &error) : NULL;
    if (threads < 1) {
        stop("WORKLOAD_THREADS", "this must be a number from 1");
    } else if (!pool) {
        // The driver's message may quote the string, and so its password.
        stop("MONGODB_URI", "the driver cannot use this connection string");
    } else {
        run(plan, pool, (size_t) threads);
    }
    mongoc_client_pool_destroy(pool);
    mongoc_uri_destroy(uri);
}

int main(void)
{
    mongoc_init();
    plan_t plan = {0};
    if (read_documents("steps.bson", add_step, &plan) && (plan.header || stop("steps.bson", "it is empty"))) {
        connect_and_run(&plan);
    }
    while (plan.length > 0) {
        bson_destroy(plan.steps[--plan.length].parameters);
    }
    bson_free(plan.steps);
    bson_destroy(plan.header);
    mongoc_cleanup();
    return stopped ? EXIT_FAILURE : EXIT_SUCCESS;
}
