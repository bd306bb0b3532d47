import type { Context } from '../context';
import { definition } from '../families/c/includes';

const ANY = 'bsoncxx/types/bson_value/value.hpp';

/** The functions that generated code may need, with their headers. */
const FUNCTIONS = {
  show: [
    `void show(bsoncxx::document::view document) {
    std::cout << bsoncxx::to_json(document, bsoncxx::ExtendedJsonMode::k_canonical) << std::endl;
}`,
    'iostream',
    'bsoncxx/json.hpp',
  ],
  parameter: [
    `bsoncxx::types::bson_value::value parameter(const std::string& name) {
    const char* text = std::getenv(name.c_str());
    try {
        auto document = bsoncxx::from_json("{\\"value\\": " + std::string{text ? text : ""} + "}");
        return bsoncxx::types::bson_value::value{document["value"].get_value()};
    } catch (const std::exception&) {
        throw std::invalid_argument{"Set " + name + " to a value in Extended JSON"};
    }
}`,
    'cstdlib',
    'stdexcept',
    'string',
    'bsoncxx/json.hpp',
    ANY,
  ],
  value_or_null: [
    `bsoncxx::types::bson_value::view value_or_null(const bsoncxx::document::element& field) {
    return field ? field.get_value() : bsoncxx::types::bson_value::view{bsoncxx::types::b_null{}};
}`,
    'bsoncxx/document/element.hpp',
    'bsoncxx/types.hpp',
    'bsoncxx/types/bson_value/view.hpp',
  ],
  new_uuid: [
    `bsoncxx::types::bson_value::value new_uuid() {
    std::random_device random;
    std::uint8_t bytes[16];
    for (auto& byte : bytes) {
        byte = static_cast<std::uint8_t>(random());
    }
    bytes[6] = (bytes[6] & 0x0f) | 0x40;
    bytes[8] = (bytes[8] & 0x3f) | 0x80;
    return {bytes, sizeof bytes, bsoncxx::binary_sub_type::k_uuid};
}`,
    'cstdint',
    'random',
    ANY,
  ],
} satisfies Record<string, [source: string, ...headers: string[]]>;

export const FUNCTION_NAMES = Object.keys(FUNCTIONS);

/** Defines the function, and gives its name. */
export function use(name: keyof typeof FUNCTIONS, context: Context): string {
  const [source, ...headers] = FUNCTIONS[name];
  return context.define(name, definition(source, headers));
}
