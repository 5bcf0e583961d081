#include "core/io/limits.h"
#include "core/io/syntax/readers.h"
#include "core/io/syntax/tree_rules.h"
#include "core/io/syntax/yaml_events.h"
#include "core/io/syntax/yaml_scalars.h"

#include <ranges>
#include <unordered_map>
#include <utility>

namespace numascape::io {
namespace {

std::string_view kindIn(const Value& map, std::string_view field) {
    return map[field].kind() == Value::Kind::Text ? map[field].text() : std::string_view();
}

/// Builds values from events. With a sink, the objects of a list are handed over one by one rather than kept.
class YamlBuilder {
public:
    YamlBuilder(const Piece& piece, AliasBudget& budget, ObjectSink* sink)
        : events_(piece), type_(piece.type), budget_(budget), sink_(sink) {}

    /// Moves to the first event of the next document's content.
    bool nextDocument() {
        while (events_.next() != YAML_DOCUMENT_START_EVENT)
            if (events_.type() == YAML_STREAM_END_EVENT)
                return false;
        events_.next();
        return true;
    }

    Value document() {
        Value value = build(wholeShape, 0);
        if (fault_)
            throw InputError(*fault_);
        // A mistake in indentation may end the document early, and shows only in what follows.
        while (nextDocument())
            skip(0);
        return value;
    }

    void handOver() {
        if (events_.type() == YAML_SEQUENCE_START_EVENT)
            handOverItems({}, 0);
        else
            handOverObject(type_, 0);
        for (Value& item : std::exchange(untyped_, {}))
            sink_->take(std::move(item));
    }

private:
    struct Anchored {
        Value value;
        std::int64_t bytes = 0;
        int height = 0;
    };

    void handOverItems(const ItemType& type, int depth) {
        while (events_.next() != YAML_SEQUENCE_END_EVENT) {
            handOverObject(type, depth + 1);
            sink_->reached(events_.offset());
        }
    }

    void handOverObject(const ItemType& type, int depth) {
        guard_ = {};
        objectDepth_ = depth;
        isList_ = false;
        Value object = build(sink_->shapeOf(type.kind), depth);
        if (fault_)
            sink_->refuse(*std::exchange(fault_, std::nullopt));
        else if (isList_)
            finishList(object);
        else if (!object.isNull())
            deliver(std::move(object), type, depth);
    }

    /// kubectl writes a list's `kind` after its items, so those that lack their own must wait for it.
    void deliver(Value object, const ItemType& type, int depth) {
        applyItemType(object, type);
        if (depth > 0 && object.isMap() && object["kind"].isNull())
            untyped_.push_back(std::move(object));
        else
            sink_->take(std::move(object));
    }

    void finishList(const Value& list) {
        if (list["kind"].isNull() && !list["apiVersion"].isNull())
            sink_->refuse(cutOffAt(events_.line() - 1));
        for (Value& item : untyped_)
            applyItemType(item, ItemType::ofList(kindIn(list, "apiVersion"), kindIn(list, "kind")));
    }

    Value build(const Shape& shape, int depth) {
        const int line = events_.line();
        guard_.count(depth, line);
        deepest_ = std::max(deepest_, depth);
        if (events_.type() == YAML_ALIAS_EVENT)
            return expandAlias(depth);
        if (!events_.anchor())
            return buildContent(shape, depth, line);

        // Whoever uses the anchor may want other fields, so all are built.
        const std::string name = events_.anchor();
        const std::int64_t bytesBefore = bytes_;
        const int deepestBefore = std::exchange(deepest_, depth);
        ++openAnchors_;
        Value value = buildContent(wholeShape, depth, line);
        --openAnchors_;
        budget_.spend(bytes_ - bytesBefore, line);
        anchors_[name] = {value, bytes_ - bytesBefore, deepest_ - depth};
        deepest_ = std::max(deepest_, deepestBefore);
        return value;
    }

    Value expandAlias(int depth) {
        const auto found = anchors_.find(events_.anchor());
        if (found == anchors_.end())
            throw InputError(phrase("io", "no anchor &%1 comes before this alias").with(std::string(events_.anchor())),
                             events_.line());
        const Anchored& anchored = found->second;
        guard_.count(depth + anchored.height, events_.line());
        budget_.spend(anchored.bytes, events_.line());
        deepest_ = std::max(deepest_, depth + anchored.height);
        bytes_ += anchored.bytes;
        return anchored.value;
    }

    Value buildContent(const Shape& shape, int depth, int line) {
        Value value;
        bytes_ += sizeof(Value);
        if (events_.type() == YAML_MAPPING_START_EVENT) {
            value = buildMap(&shape, depth);
        } else if (events_.type() == YAML_SEQUENCE_START_EVENT) {
            value = Value::list();
            while (events_.next() != YAML_SEQUENCE_END_EVENT)
                value.append(build(shape, depth + 1));
        } else {
            bytes_ += std::ssize(events_.scalar());
            value = events_.isPlain() ? plainScalar(events_.scalar()) : Value(std::string(events_.scalar()));
        }
        value.setLine(line);
        return value;
    }

    Value buildMap(const Shape* shape, int depth) {
        const bool isObject = sink_ && depth == objectDepth_ && openAnchors_ == 0;
        Value map = Value::map();
        map.setLine(events_.line());
        bool hasMerged = false;
        while (events_.next() != YAML_MAPPING_END_EVENT) {
            const int line = events_.line();
            const bool mayMerge = events_.type() == YAML_SCALAR_EVENT && events_.isPlain();
            std::string key = buildKey(depth + 1);
            events_.next();
            if (mayMerge && key == "<<") {
                merge(map, build(*shape, depth + 1));
                hasMerged = true;
            } else if (isObject && key == "items" && events_.type() == YAML_SEQUENCE_START_EVENT) {
                handOverItems(ItemType::ofList(kindIn(map, "apiVersion"), kindIn(map, "kind")), depth);
                objectDepth_ = depth;
                isList_ = true;
            } else if (const Shape* wanted = shape->field(key)) {
                Value field = build(*wanted, depth + 1);
                field.setLine(line);
                if (isObject && key == "kind" && field.kind() == Value::Kind::Text)
                    shape = &sink_->shapeOf(field.text());
                map.add(std::move(key), std::move(field));
            } else {
                skip(depth + 1);
            }
        }
        if (std::optional<InputError> fault = settleFields(map, hasMerged); fault && !fault_)
            fault_ = std::move(fault);
        return map;
    }

    std::string buildKey(int depth) {
        if (events_.type() == YAML_SCALAR_EVENT && !events_.anchor()) {
            bytes_ += std::ssize(events_.scalar());
            return events_.isPlain() ? plainKey(events_.scalar()) : std::string(events_.scalar());
        }
        const Value key = build(wholeShape, depth);
        if (key.isMap() || key.isList())
            throw helmTemplateAt(key.line());
        return key.text();
    }

    /// kubectl merges in place: what is merged replaces the fields before it. In a list, the earlier source wins.
    static void merge(Value& map, const Value& merged) {
        for (const Value& source : (merged.isList() ? merged.items() : std::span(&merged, 1)) | std::views::reverse)
            for (const Value& field : source.fields())
                map.add(field.key(), field);
    }

    void skip(int depth) {
        if (events_.type() == YAML_ALIAS_EVENT)
            return;
        if (events_.anchor()) {
            build(wholeShape, depth);
        } else if (events_.type() != YAML_SCALAR_EVENT) {
            guard_.count(depth, events_.line());
            while (events_.next() != YAML_MAPPING_END_EVENT && events_.type() != YAML_SEQUENCE_END_EVENT)
                skip(depth + 1);
        }
    }

    YamlEvents events_;
    ItemType type_;
    AliasBudget& budget_;
    ObjectSink* sink_;
    TreeGuard guard_;
    std::optional<InputError> fault_; ///< The first in the object that is being built.
    std::vector<Value> untyped_;
    int objectDepth_ = 0;
    bool isList_ = false;

    std::unordered_map<std::string, Anchored> anchors_;
    int openAnchors_ = 0;
    std::int64_t bytes_ = 0; ///< Built so far, which with `deepest_` measures an anchored value.
    int deepest_ = 0;
};

} // namespace

AliasBudget::AliasBudget(std::size_t textBytes)
    : left_(std::min(limit::aliasBase + limit::aliasFactor * static_cast<std::int64_t>(textBytes), limit::aliasCap)) {}

void AliasBudget::spend(std::int64_t bytes, int line) {
    if (left_.fetch_sub(bytes) < bytes)
        throw InputError(phrase("io", "the YAML aliases stand for more text than the limit allows"), line);
}

void readYamlObjects(const Piece& piece, AliasBudget& budget, ObjectSink& sink) {
    YamlBuilder builder(piece, budget, &sink);
    while (builder.nextDocument())
        builder.handOver();
}

Value readYamlDocument(const Piece& piece, AliasBudget& budget) {
    YamlBuilder builder(piece, budget, nullptr);
    return builder.nextDocument() ? builder.document() : Value();
}

} // namespace numascape::io
