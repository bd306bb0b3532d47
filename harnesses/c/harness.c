#include "harness.h"

#include <stdarg.h>

void fail(tally_t *tally, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bson_vsnprintf(tally->failure, sizeof tally->failure, format, arguments);
    va_end(arguments);
}

int64_t number_at(const bson_t *document, const char *key)
{
    bson_iter_t iter;
    return bson_iter_init_find(&iter, document, key) ? bson_iter_as_int64(&iter) : 0;
}

const bson_t *embedded_at(const bson_t *document, const char *key, bson_t *view)
{
    bson_iter_t iter;
    if (bson_iter_init_find(&iter, document, key)
        && (BSON_ITER_HOLDS_DOCUMENT(&iter) || BSON_ITER_HOLDS_ARRAY(&iter))) {
        const bson_value_t *value = bson_iter_value(&iter);
        bson_init_static(view, value->value.v_doc.data, value->value.v_doc.data_len);
    } else {
        bson_init(view);
    }
    return view;
}

uint32_t length_at(const bson_t *document, const char *key)
{
    bson_t view;
    return bson_count_keys(embedded_at(document, key, &view));
}
