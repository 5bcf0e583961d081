#include "core/io/syntax/readers.h"
#include "core/io/syntax/tree_rules.h"

#include <simdjson.h>

#include <cstring>

namespace numascape::io {
namespace {

namespace ondemand = simdjson::ondemand;

/// Builds the wanted fields of one object. Throws simdjson_error for whatever is not plain, valid JSON.
class JsonBuilder {
public:
    JsonBuilder(const char* text, int line, const ObjectSink& sink) : counted_(text), line_(line), sink_(sink) {}

    Value build(ondemand::value source, const Shape& shape, int depth) {
        std::string_view token = source.raw_json_token();
        const char* const start = &token.front();
        line_ += countLines({std::exchange(counted_, start), start});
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
        for (ondemand::value item : source)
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

/// Returns false if the text cannot be compared as it is written, so that the object must be parsed in full.
bool addToFingerprint(ondemand::value source, const Shape& shape, Fingerprint& fingerprint);

bool addOwnField(ondemand::value source, int slot, Fingerprint& fingerprint) {
    const std::string_view token = source.raw_json_token();
    const std::size_t end = token.find_first_of("\"\\", 1);
    if (token.front() != '"' || end == std::string_view::npos || end == 1 || token[end] != '"')
        return false;
    return slot == Fingerprint::unkept || std::exchange(fingerprint.own[slot], token.substr(1, end - 1)).empty();
}

bool addFields(ondemand::object source, const Shape& shape, Fingerprint& fingerprint) {
    for (ondemand::field field : source) {
        const char* const start = field.key().raw();
        const std::string_view key(start, std::strcspn(start, "\"\\"));
        if (start[key.size()] != '"')
            return false;
        if (const Shape* wanted = shape.field(key)) {
            fingerprint.common.append(key) += ':';
            if (!addToFingerprint(field.value(), *wanted, fingerprint))
                return false;
        }
    }
    fingerprint.common += '}';
    return true;
}

bool addToFingerprint(ondemand::value source, const Shape& shape, Fingerprint& fingerprint) {
    if (shape.slot() >= 0)
        return addOwnField(source, shape.slot(), fingerprint);
    const std::string_view token = source.raw_json_token();
    if (token.front() == '{' && !shape.keepsAll()) {
        fingerprint.common += '{';
        return addFields(source.get_object(), shape, fingerprint);
    }
    if (token.front() == '[' && !shape.keepsAll()) {
        fingerprint.common += '[';
        for (ondemand::value item : source.get_array())
            if (item.raw_json_token().front() != '{' || !addFields(item.get_object(), shape, fingerprint))
                return false;
    } else {
        fingerprint.common += token.front() == '{'   ? source.get_object().value().raw_json().value()
                              : token.front() == '[' ? source.get_array().value().raw_json().value()
                                                     : token;
    }
    fingerprint.common += ',';
    return true;
}

} // namespace

bool readJsonObject(const Piece& piece, ObjectSink& sink) {
    if (!piece.text.starts_with('{') || !piece.text.ends_with('}'))
        return false;
    thread_local ondemand::parser parser;
    thread_local Fingerprint fingerprint;
    fingerprint.common.assign(piece.type.apiVersion).append(piece.type.kind) += ' ';
    fingerprint.own = {};
    std::string padded;
    const char* text = piece.text.data();
    if (piece.following < simdjson::SIMDJSON_PADDING)
        text = padded.assign(piece.text).append(simdjson::SIMDJSON_PADDING, ' ').data();

    try {
        ondemand::document document =
            parser.iterate(text, piece.text.size(), piece.text.size() + simdjson::SIMDJSON_PADDING);
        const bool comparable = addFields(document.get_object(), sink.replicaShape(), fingerprint);
        if (comparable && sink.takeReplica(fingerprint, piece.line))
            return true;
        document.rewind();
        Value object =
            JsonBuilder(text, piece.line, sink).build(document.get_value(), sink.shapeOf(piece.type.kind), 0);
        applyItemType(object, piece.type);
        if (comparable)
            sink.takeOriginal(fingerprint, std::move(object));
        else
            sink.take(std::move(object));
        return true;
    } catch (const simdjson::simdjson_error&) {
        return false;
    }
}

} // namespace numascape::io
