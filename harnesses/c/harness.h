// What the replay, the built-ins and the generated operations have in common.
#ifndef HARNESS_H
#define HARNESS_H

#include <mongoc/mongoc.h>

// What one worker did, and why it stopped if it failed.
typedef struct {
    int64_t returned;
    int64_t changed;
    char failure[640];
} tally_t;

typedef struct {
    const char *name;
    // Gives EXIT_SUCCESS, or EXIT_FAILURE after calling fail.
    int (*run)(mongoc_database_t *db, mongoc_client_session_t *session, const bson_t *parameters,
               tally_t *tally);
} operation_t;

// Each ends with an entry whose name is NULL.
extern const operation_t OPERATIONS[];
extern const operation_t BUILT_INS[];

void fail(tally_t *tally, const char *format, ...) BSON_GNUC_PRINTF(2, 3);

// A field's number, or 0 without one.
int64_t number_at(const bson_t *document, const char *key);

// Makes view show the document or array under the key, and gives it back. It is empty without one.
const bson_t *embedded_at(const bson_t *document, const char *key, bson_t *view);

uint32_t length_at(const bson_t *document, const char *key);

#endif
