#include "core/io/syntax/readers.h"
#include "core/io/syntax/tree_rules.h"

#include <simdjson.h>

namespace numascape::io {
namespace {

namespace ondemand = simdjson::ondemand;

/// Builds the wanted fields of one object. Throws simdjson_error for whatever is not plain, valid JSON.
class JsonBuilder {
public:
    JsonBuilder(const char* text, int line, const ObjectSink& sink) : counted_(text), line_(line), sink_(sink) {}

    Value build(ondemand::value source, const Shape& shape, int depth) {
        std::string_view token = source.raw_json_token();
        line_ += countLines({counted_, token.data()});
        counted_ = token.data();
        const int line = line_;
        guard_.count(depth, line);

        Value result = token.front() == '{'   ? buildMap(source.get_object(), &shape, depth)
                       : token.front() == '[' ? buildList(source.get_array(), shape, depth)
                       : token.front() == '"' ? Value(std::string(source.get_string().value()))
                                              : buildAtom(token.substr(0, token.find_last_not_of(" \t\r\n") + 1));
        result.setLine(line);
        return result;
    }

private:
    Value buildMap(ondemand::object source, const Shape* shape, int depth) {
        Value map = Value::map();
        for (ondemand::field field : source) {
            const std::string_view key = field.unescaped_key();
            if (const Shape* wanted = shape->field(key)) {
                map.add(std::string(key), build(field.value(), *wanted, depth + 1));
                if (depth == 0 && key == "kind" && map.fields().back().kind() == Value::Kind::Text)
                    shape = &sink_.shapeOf(map.fields().back().text());
            }
        }
        if (settleFields(map))
            throw simdjson::simdjson_error(simdjson::TAPE_ERROR);
        return map;
    }

    Value buildList(ondemand::array source, const Shape& shape, int depth) {
        Value list = Value::list();
        for (const ondemand::value item : source)
            list.append(build(item, shape, depth + 1));
        return list;
    }

    static Value buildAtom(std::string_view token) {
        if (token == "true" || token == "false")
            return token == "true";
        if (token == "null")
            return {};
        if (!spellsNumber(token))
            throw simdjson::simdjson_error(simdjson::NUMBER_ERROR);
        return Value::number(std::string(token));
    }

    const char* counted_;
    int line_;
    const ObjectSink& sink_;
    TreeGuard guard_;
};

} // namespace

bool readJsonObject(const Piece& piece, ObjectSink& sink) {
    if (!piece.text.starts_with('{') || !piece.text.ends_with('}'))
        return false;
    thread_local ondemand::parser parser;
    thread_local std::string padded;
    padded.assign(piece.text).append(simdjson::SIMDJSON_PADDING, ' ');

    Value object;
    try {
        ondemand::document document = parser.iterate(padded.data(), piece.text.size(), padded.size());
        object =
            JsonBuilder(padded.data(), piece.line, sink).build(document.get_value(), sink.shapeOf(piece.type.kind), 0);
    } catch (const simdjson::simdjson_error&) {
        return false;
    }
    applyItemType(object, piece.type);
    sink.take(std::move(object));
    return true;
}

} // namespace numascape::io
