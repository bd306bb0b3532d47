// The operations that need no generated code: the canaries and the BSON tasks.
#include <chrono>
#include <thread>

#include <bsoncxx/builder/basic/document.hpp>
#include <bsoncxx/builder/basic/kvp.hpp>
#include <bsoncxx/builder/core.hpp>
#include <bsoncxx/types.hpp>
#include <bsoncxx/types/bson_value/view.hpp>

#include "harness.hpp"

using bsoncxx::builder::basic::kvp;
using bsoncxx::builder::basic::make_document;

namespace {

void noop(Database, Session, Parameters, Tally&) {}

void cpu(Database, Session, Parameters parameters, Tally& tally) {
    std::int64_t state = 1;
    for (std::int32_t rounds = parameters["rounds"].get_int32(); rounds > 0; rounds--) {
        state = state * 48271 % 2147483647;
    }
    tally.returned += state % 1000;
}

void rest(Database, Session, Parameters parameters, Tally&) {
    std::this_thread::sleep_for(std::chrono::milliseconds{parameters["milliseconds"].get_int32().value});
}

void ping(Database db, Session, Parameters, Tally&) {
    db.run_command(make_document(kvp("ping", 1)));
}

void append_fields(bsoncxx::document::view fields, bool is_array, bsoncxx::builder::core& builder) {
    for (const auto& field : fields) {
        if (!is_array) {
            builder.key_view(field.key());
        }
        if (field.type() == bsoncxx::type::k_document) {
            append_fields(field.get_document().value, false, builder.open_document());
            builder.close_document();
        } else if (field.type() == bsoncxx::type::k_array) {
            append_fields(field.get_array().value, true, builder.open_array());
            builder.close_array();
        } else {
            builder.append(field.get_value());
        }
    }
}

void encode(Database, Session, Parameters parameters, Tally& tally) {
    const auto document = parameters["document"].get_document().value;
    for (std::int32_t times = parameters["times"].get_int32(); times > 0; times--) {
        bsoncxx::builder::core builder{false};
        append_fields(document, false, builder);
        builder.extract_document();
        tally.returned += 1;
    }
}

void visit_fields(bsoncxx::document::view fields) {
    for (const auto& field : fields) {
        if (field.type() == bsoncxx::type::k_document) {
            visit_fields(field.get_document().value);
        } else if (field.type() == bsoncxx::type::k_array) {
            visit_fields(field.get_array().value);
        } else {
            field.get_value();
        }
    }
}

void decode(Database, Session, Parameters parameters, Tally& tally) {
    const auto binary = parameters["bytes"].get_binary();
    for (std::int32_t times = parameters["times"].get_int32(); times > 0; times--) {
        visit_fields({binary.bytes, binary.size});
        tally.returned += 1;
    }
}

}  // namespace

const Operations BUILT_INS{
    {"builtin-noop", noop},
    {"builtin-cpu", cpu},
    {"builtin-sleep", rest},
    {"builtin-ping", ping},
    {"builtin-encode", encode},
    {"builtin-decode", decode},
};
