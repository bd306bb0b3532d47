// Replays data/steps.bson through the functions of operations.cpp.
#include <atomic>
#include <chrono>
#include <cstdlib>
#include <exception>
#include <fstream>
#include <future>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <vector>

#include <bsoncxx/builder/basic/document.hpp>
#include <bsoncxx/builder/basic/kvp.hpp>
#include <bsoncxx/json.hpp>
#include <bsoncxx/oid.hpp>
#include <mongocxx/client.hpp>
#include <mongocxx/instance.hpp>
#include <mongocxx/pool.hpp>
#include <mongocxx/uri.hpp>

#include "harness.hpp"

using bsoncxx::builder::basic::kvp;
using bsoncxx::builder::basic::make_document;
using Clock = std::chrono::steady_clock;

namespace {

struct Step {
    const Operations::value_type* operation;
    bsoncxx::document::value parameters;
    std::chrono::nanoseconds latency{};
};

struct Worker {
    mongocxx::pool::entry client;
    mongocxx::database db;
    // A session is causally consistent unless it is told otherwise.
    mongocxx::client_session session;

    Worker(mongocxx::pool& pool, const std::string& name)
        : client{pool.acquire()}, db{client->database(name)}, session{client->start_session()} {}
};

struct Replay {
    Tally tally;
    std::chrono::duration<double> seconds{};
};

std::string setting(const char* name, const std::string& fallback) {
    const char* value = std::getenv(name);
    return value ? value : fallback;
}

template <typename Take>
void read_documents(const std::string& name, Take take) {
    const auto path = setting("WORKLOAD_DATA", "data") + "/" + name;
    std::ifstream file{path, std::ios::binary};
    std::vector<std::uint8_t> bytes;
    while (file && file.peek() != std::ifstream::traits_type::eof()) {
        bytes.resize(4);
        file.read(reinterpret_cast<char*>(bytes.data()), 4);
        const std::size_t length = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (bytes[3] & 0x7f) << 24;
        bytes.resize(length);
        if (length < 5 || !file.read(reinterpret_cast<char*>(&bytes[4]), std::streamsize(length - 4))) {
            throw std::runtime_error{path + " is not BSON"};
        }
        take(bsoncxx::document::view{bytes.data(), length});
    }
    if (!file) {
        throw std::runtime_error{"cannot read " + path};
    }
}

Step step_of(bsoncxx::document::view record) {
    const std::string name{record["operation"].get_string().value};
    for (const auto* table : {&OPERATIONS, &BUILT_INS}) {
        if (const auto found = table->find(name); found != table->end()) {
            return {&*found, bsoncxx::document::value{record["parameters"].get_document().value}};
        }
    }
    throw std::runtime_error{name + ": there is no such operation"};
}

void load(Database db) {
    read_documents("load.bson", [&](bsoncxx::document::view command) {
        const auto reply = db.run_command(command);
        if (const auto errors = reply["writeErrors"]) {
            throw std::runtime_error{"load: " + std::string{errors[0]["errmsg"].get_string().value}};
        }
    });
}

Replay replay(std::vector<Worker>& workers, std::vector<Step>& steps) {
    std::atomic<bool> stopped{false};
    const auto work = [&](std::size_t first) {
        Worker& worker = workers[first];
        Tally tally;
        for (auto index = first; index < steps.size() && !stopped; index += workers.size()) {
            Step& step = steps[index];
            const auto& [name, run] = *step.operation;
            const auto start = Clock::now();
            try {
                run(worker.db, worker.session, step.parameters, tally);
            } catch (const std::exception& error) {
                stopped = true;
                throw std::runtime_error{name + ": " + error.what()};
            }
            step.latency = Clock::now() - start;
        }
        return tally;
    };

    const auto start = Clock::now();
    std::vector<std::future<Tally>> running;
    for (std::size_t index = 0; index < workers.size(); index++) {
        running.push_back(std::async(std::launch::async, work, index));
    }
    Tally total;
    for (auto& future : running) {
        const Tally tally = future.get();
        total.returned += tally.returned;
        total.changed += tally.changed;
    }
    return {total, Clock::now() - start};
}

void write_latencies(const char* path, const std::vector<Step>& steps) {
    std::ofstream file{path};
    for (const auto& step : steps) {
        file << step.latency.count() << '\n';
    }
    if (!file.flush()) {
        throw std::runtime_error{std::string{"cannot write "} + path};
    }
}

void report(bsoncxx::document::view header, int threads, const std::vector<Step>& steps, Replay timed) {
    std::map<std::string, std::int64_t> counts;
    for (const auto& step : steps) {
        counts[step.operation->first]++;
    }
    bsoncxx::builder::basic::document operations;
    for (const auto& [name, count] : counts) {
        operations.append(kvp(name, count));
    }
    const auto result = make_document(
        kvp("formatVersion", 1),
        kvp("workload", header["workload"].get_value()),
        kvp("language", "cpp"),
        kvp("threads", threads),
        kvp("trial", 1),
        kvp("operations", static_cast<std::int64_t>(steps.size())),
        kvp("seconds", timed.seconds.count()),
        kvp("opsPerSecond", static_cast<double>(steps.size()) / timed.seconds.count()),
        kvp("digest", make_document(
            kvp("operations", operations.view()),
            kvp("returned", timed.tally.returned),
            kvp("changed", timed.tally.changed))),
        kvp("concurrency", "threads"));
    std::cout << bsoncxx::to_json(result, bsoncxx::ExtendedJsonMode::k_relaxed) << std::endl;
}

// The pool's size can be set only in the connection string.
mongocxx::uri uri_for(int threads) {
    auto text = setting("MONGODB_URI", "mongodb://localhost:27017");
    if (threads > 100) {
        const bool has_path = text.find('/', text.find("//") + 2) != std::string::npos;
        text += text.find('?') != std::string::npos ? "&" : has_path ? "?" : "/?";
        text += "maxPoolSize=" + std::to_string(threads);
    }
    try {
        return mongocxx::uri{text};
    } catch (const std::exception&) {
        // The driver's message may quote the string, and so its password.
        throw std::runtime_error{"MONGODB_URI: the driver cannot use this connection string"};
    }
}

void run() {
    std::optional<bsoncxx::document::value> header;
    std::vector<Step> warmup, steps;
    read_documents("steps.bson", [&](bsoncxx::document::view record) {
        if (!header) {
            header.emplace(record);
            return;
        }
        const std::size_t length = (*header)["warmup"].get_int32().value;
        (warmup.size() < length ? warmup : steps).push_back(step_of(record));
    });
    const auto usual = std::to_string(header.value()["threads"].get_int32().value);
    const int threads = std::atoi(setting("WORKLOAD_THREADS", usual).c_str());
    if (threads < 1) {
        throw std::runtime_error{"WORKLOAD_THREADS: this must be a number from 1"};
    }
    const char* given = std::getenv("WORKLOAD_DATABASE");
    const auto name = given ? given : "bson_transpile_" + bsoncxx::oid{}.to_string();

    mongocxx::pool pool{uri_for(threads)};
    std::vector<Worker> workers;
    workers.reserve(threads);
    for (int index = 0; index < threads; index++) {
        workers.emplace_back(pool, name);
    }

    Replay timed;
    std::exception_ptr failure;
    try {
        if (!given) {
            load(workers.front().db);
        }
        replay(workers, warmup);
        timed = replay(workers, steps);
    } catch (const std::exception&) {
        failure = std::current_exception();
    }
    if (!given) {
        workers.front().db.drop();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
    if (const char* path = std::getenv("WORKLOAD_LATENCIES")) {
        write_latencies(path, steps);
    }
    report(*header, threads, steps, timed);
}

}  // namespace

int main() {
    mongocxx::instance instance;
    try {
        run();
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
