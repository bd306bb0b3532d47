import { needs } from '../../layout';
import type { Context } from '../context';
import { definition } from '../families/c/includes';
import { BSON } from './scope';

interface Definition {
  readonly source: string;
  readonly headers?: readonly string[];
  readonly calls?: 'copy_embedded' | 'with_id';
}

/** The functions that generated code may need, for what libbson and libmongoc have no one call. */
const FUNCTIONS = {
  show: {
    headers: ['stdio.h'],
    source: `static void show(const bson_t *document)
{
    char *json = bson_as_canonical_extended_json(document, NULL);
    puts(json);
    fflush(stdout);
    bson_free(json);
}`,
  },
  copy_embedded: {
    source: `// A copy of the document or array that the iterator is on, or NULL for any other value.
static bson_t *copy_embedded(const bson_iter_t *iter)
{
    const uint8_t *data = NULL;
    uint32_t length = 0;
    if (BSON_ITER_HOLDS_DOCUMENT(iter)) {
        bson_iter_document(iter, &length, &data);
    } else if (BSON_ITER_HOLDS_ARRAY(iter)) {
        bson_iter_array(iter, &length, &data);
    }
    return data ? bson_new_from_data(data, length) : NULL;
}`,
  },
  copy_field: {
    calls: 'copy_embedded',
    source: `static bson_t *copy_field(const bson_t *document, const char *key)
{
    bson_iter_t iter;
    return bson_iter_init_find(&iter, document, key) ? copy_embedded(&iter) : NULL;
}`,
  },
  find_or_null: {
    source: `// Moves the iterator to the key or, if there is none, to a null.
static void find_or_null(bson_iter_t *iter, const char *key)
{
    static const uint8_t only_null[] = {7, 0, 0, 0, BSON_TYPE_NULL, 0, 0};
    if (!bson_iter_find(iter, key)) {
        bson_iter_init_from_data(iter, only_null, sizeof only_null);
        bson_iter_next(iter);
    }
}`,
  },
  new_uuid: {
    headers: ['sys/random.h'],
    source: `static void new_uuid(uint8_t uuid[16])
{
    BSON_ASSERT(getentropy(uuid, 16) == 0);
    uuid[6] = (uuid[6] & 0x0f) | 0x40;
    uuid[8] = (uuid[8] & 0x3f) | 0x80;
}`,
  },
  with_id: {
    source: `// Not every version of libmongoc reports the _id that it generates, so one is added here.
static bson_t *with_id(const bson_t *document, bson_t *ids, const char *key)
{
    bson_t *copy = bson_new();
    if (!bson_has_field(document, "_id")) {
        bson_oid_t oid;
        bson_oid_init(&oid, NULL);
        BSON_APPEND_OID(copy, "_id", &oid);
    }
    bson_concat(copy, document);

    bson_iter_t id;
    bson_iter_init_find(&id, copy, "_id");
    bson_append_iter(ids, key, -1, &id);
    return copy;
}`,
  },
  insert_array: {
    calls: 'with_id',
    source: `// Inserts the elements of a BSON array, and adds their insertedIds to the result if there is one.
static bool insert_array(mongoc_collection_t *collection, const bson_t *array, const bson_t *opts,
                         bson_t *result, bson_t *reply, bson_error_t *error)
{
    bson_t **documents = bson_malloc(bson_count_keys(array) * sizeof *documents);
    bson_t *ids = bson_new();
    size_t count = 0;
    bool ok = true;

    bson_iter_t iter;
    for (bson_iter_init(&iter, array); ok && bson_iter_next(&iter);) {
        ok = BSON_ITER_HOLDS_DOCUMENT(&iter);
        if (ok) {
            const bson_value_t *value = bson_iter_value(&iter);
            bson_t document;
            bson_init_static(&document, value->value.v_doc.data, value->value.v_doc.data_len);
            documents[count++] = with_id(&document, ids, bson_iter_key(&iter));
        } else {
            bson_set_error(error, MONGOC_ERROR_BSON, MONGOC_ERROR_BSON_INVALID, "not a document");
        }
    }
    ok = ok && mongoc_collection_insert_many(
                   collection, (const bson_t **) documents, count, opts, reply, error);
    if (ok && result) {
        BSON_APPEND_DOCUMENT(result, "insertedIds", ids);
    }

    while (count > 0) {
        bson_destroy(documents[--count]);
    }
    bson_free(documents);
    bson_destroy(ids);
    return ok;
}`,
  },
  show_bulk: {
    source: `static void show_bulk(const bson_t *reply)
{
    int32_t inserted, matched, modified, deleted, upserted;
    BCON_EXTRACT((bson_t *) reply,
        "nInserted", BCONE_INT32(inserted),
        "nMatched", BCONE_INT32(matched),
        "nModified", BCONE_INT32(modified),
        "nRemoved", BCONE_INT32(deleted),
        "nUpserted", BCONE_INT32(upserted));

    bson_t *ids = bson_new();
    bson_iter_t list, upsert, field;
    if (bson_iter_init_find(&list, reply, "upserted") && bson_iter_recurse(&list, &upsert)) {
        while (bson_iter_next(&upsert) && bson_iter_recurse(&upsert, &field)) {
            char key[16];
            bson_iter_find(&field, "index");
            bson_snprintf(key, sizeof key, "%d", bson_iter_int32(&field));
            bson_iter_find(&field, "_id");
            bson_append_iter(ids, key, -1, &field);
        }
    }

    bson_t *result = BCON_NEW(
        "insertedCount", BCON_INT32(inserted),
        "matchedCount", BCON_INT32(matched),
        "modifiedCount", BCON_INT32(modified),
        "deletedCount", BCON_INT32(deleted),
        "upsertedCount", BCON_INT32(upserted),
        "upsertedIds", BCON_DOCUMENT(ids));
    show(result);
    bson_destroy(result);
    bson_destroy(ids);
}`,
  },
  hold_value: {
    source: `// BCON takes no bson_value_t, so this points iter at a copy, in a document that the caller frees.
static bson_t *hold_value(const bson_value_t *value, bson_iter_t *iter)
{
    bson_t *document = bson_new();
    BSON_APPEND_VALUE(document, "v", value);
    bson_iter_init_find(iter, document, "v");
    return document;
}`,
  },
  read_parameter: {
    headers: ['stdio.h', 'stdlib.h'],
    source: `// Points value at what the environment variable holds, in a document that the caller frees.
static bson_t *read_parameter(const char *name, bson_iter_t *value)
{
    const char *text = getenv(name);
    char *json = bson_strdup_printf("{\\"value\\": %s}", text ? text : "");
    bson_t *document = bson_new_from_json((const uint8_t *) json, -1, NULL);
    bson_free(json);
    if (!document || !bson_iter_init_find(value, document, "value")) {
        fprintf(stderr, "Set %s to a value in Extended JSON\\n", name);
        bson_destroy(document);
        return NULL;
    }
    return document;
}`,
  },
} satisfies Record<string, Definition>;

export const FUNCTION_NAMES = Object.keys(FUNCTIONS);

/** Defines the function, and gives its name. */
export function use(name: keyof typeof FUNCTIONS, context: Context): string {
  const { source, headers = [], calls }: Definition = FUNCTIONS[name];
  if (calls) use(calls, context);
  return context.define(name, needs(BSON, definition(source, headers)));
}
