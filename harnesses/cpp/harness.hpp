// What the replay, the built-ins and the generated operations have in common.
#pragma once

#include <cstdint>
#include <iterator>
#include <map>
#include <string>

#include <bsoncxx/document/view.hpp>
#include <mongocxx/client_session.hpp>
#include <mongocxx/database.hpp>

// What one worker did.
struct Tally {
    std::int64_t returned = 0;
    std::int64_t changed = 0;
};

using Database = mongocxx::database&;
using Session = const mongocxx::client_session&;
using Parameters = bsoncxx::document::view;
using Operations = std::map<std::string, void (*)(Database, Session, Parameters, Tally&)>;

extern const Operations OPERATIONS;
extern const Operations BUILT_INS;

// Reads a cursor or an array to its end.
template <typename Range>
std::int64_t length_of(Range&& range) {
    return std::distance(range.begin(), range.end());
}
