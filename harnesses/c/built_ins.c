// The operations that need no generated code: the canaries and the BSON tasks.
#include <stdlib.h>
#include <time.h>

#include "harness.h"

#define UNUSED __attribute__((unused))
#define BUILT_IN(name)                                                                  \
    static int name(mongoc_database_t *db UNUSED, mongoc_client_session_t *session UNUSED, \
                    const bson_t *parameters UNUSED, tally_t *tally UNUSED)

BUILT_IN(noop)
{
    return EXIT_SUCCESS;
}

BUILT_IN(cpu)
{
    int64_t state = 1;
    for (int64_t rounds = number_at(parameters, "rounds"); rounds > 0; rounds--) {
        state = state * 48271 % 2147483647;
    }
    tally->returned += state % 1000;
    return EXIT_SUCCESS;
}

BUILT_IN(rest)
{
    const int64_t milliseconds = number_at(parameters, "milliseconds");
    nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000}, NULL);
    return EXIT_SUCCESS;
}

BUILT_IN(ping)
{
    bson_error_t error;
    bson_t *command = BCON_NEW("ping", BCON_INT32(1));
    const bool ok = mongoc_database_command_simple(db, command, NULL, NULL, &error);
    bson_destroy(command);
    if (!ok) {
        fail(tally, "%s", error.message);
    }
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

// An array is appended whole from its own bson_t: libbson 1 and 2 share no call to begin one.
static void append_fields(bson_iter_t *fields, bson_t *to)
{
    while (bson_iter_next(fields)) {
        bson_iter_t inner;
        bson_t child;
        if (BSON_ITER_HOLDS_DOCUMENT(fields) && bson_iter_recurse(fields, &inner)) {
            bson_append_document_begin(to, bson_iter_key(fields), -1, &child);
            append_fields(&inner, &child);
            bson_append_document_end(to, &child);
        } else if (BSON_ITER_HOLDS_ARRAY(fields) && bson_iter_recurse(fields, &inner)) {
            bson_init(&child);
            append_fields(&inner, &child);
            bson_append_array(to, bson_iter_key(fields), -1, &child);
            bson_destroy(&child);
        } else {
            bson_append_iter(to, NULL, 0, fields);
        }
    }
}

BUILT_IN(encode)
{
    bson_t document;
    embedded_at(parameters, "document", &document);
    for (int64_t times = number_at(parameters, "times"); times > 0; times--) {
        bson_t encoded = BSON_INITIALIZER;
        bson_iter_t fields;
        bson_iter_init(&fields, &document);
        append_fields(&fields, &encoded);
        bson_destroy(&encoded);
        tally->returned += 1;
    }
    return EXIT_SUCCESS;
}

static void visit_fields(bson_iter_t *fields)
{
    while (bson_iter_next(fields)) {
        bson_iter_t inner;
        if (bson_iter_recurse(fields, &inner)) {
            visit_fields(&inner);
        } else {
            bson_iter_value(fields);
        }
    }
}

BUILT_IN(decode)
{
    bson_iter_t binary;
    const uint8_t *bytes;
    uint32_t length;
    bson_iter_init_find(&binary, parameters, "bytes");
    bson_iter_binary(&binary, NULL, &length, &bytes);
    for (int64_t times = number_at(parameters, "times"); times > 0; times--) {
        bson_iter_t fields;
        if (!bson_iter_init_from_data(&fields, bytes, length)) {
            fail(tally, "the bytes are not BSON");
            return EXIT_FAILURE;
        }
        visit_fields(&fields);
        tally->returned += 1;
    }
    return EXIT_SUCCESS;
}

const operation_t BUILT_INS[] = {
    {"builtin-noop", noop},
    {"builtin-cpu", cpu},
    {"builtin-sleep", rest},
    {"builtin-ping", ping},
    {"builtin-encode", encode},
    {"builtin-decode", decode},
    {NULL, NULL},
};
