#pragma once

#include "core/model/id_set.h"
#include "core/model/quantity.h"
#include "core/model/symbol.h"

#include <concepts>
#include <span>

namespace numascape {

/// A tree as JSON and YAML hold it. Maps keep their order, and numbers their spelling, so quantities stay exact.
/// The typed readers throw an InputError that names the field and its line; a null gives their fallback.
class Value {
public:
    enum class Kind : std::uint8_t { Null, Bool, Number, Text, List, Map };

    Value() = default;
    Value(std::string content) : text_(std::move(content)), kind_(Kind::Text) {}
    Value(const char* content) : Value(std::string(content)) {}
    Value(Symbol content) : Value(content.str()) {}
    template <std::same_as<bool> Bool>
    Value(Bool flag) : text_(flag ? "true" : "false"), kind_(Kind::Bool) {}
    template <std::integral Integer>
        requires(!std::same_as<Integer, bool>)
    Value(Integer whole) : text_(std::to_string(whole)), kind_(Kind::Number) {}
    Value(double real);
    Value(const Value&) = default;
    Value(Value&&) noexcept = default;
    ~Value() = default;
    /// Assigning to a field keeps its `key()`.
    Value& operator=(Value other) noexcept;
    static Value number(std::string spelling);
    static Value list(std::vector<Value> items = {});
    static Value map(std::initializer_list<std::pair<std::string_view, Value>> fields = {});

    Kind kind() const { return kind_; }
    bool isNull() const { return kind_ == Kind::Null; }
    bool isList() const { return kind_ == Kind::List; }
    bool isMap() const { return kind_ == Kind::Map; }
    /// The name of this value in the map that holds it.
    const std::string& key() const { return key_; }
    int line() const { return line_; }
    void setLine(int from1) { line_ = from1; }

    /// A field of a map; a null if it is absent or this is null.
    const Value& operator[](std::string_view name) const;
    std::span<const Value> items() const;
    /// The values of a map; each knows its `key()`.
    std::span<const Value> fields() const;

    /// The spelling of any scalar; "" for null.
    const std::string& text() const;
    std::string text(std::string_view fallback) const { return isNull() ? std::string(fallback) : text(); }
    Symbol symbol() const { return Symbol(text()); }
    bool boolean(bool fallback = false) const;
    std::int64_t integer(std::int64_t fallback = 0) const;
    double decimal(double fallback = 0) const;
    Quantity quantity(Quantity fallback = {}) const;
    CpuSet cpus() const;
    NumaSet numaNodes() const;
    /// Throws unless every field is one of `known`; the message suggests the nearest name.
    void allowOnly(std::span<const std::string_view> known) const;
    void allowOnly(std::initializer_list<std::string_view> known) const { allowOnly(std::span(known)); }

    /// The field, made if absent; a null becomes a map. The reference lasts until the next field is added.
    Value& at(std::string_view name);
    Value& set(std::string_view name, Value value);
    /// As `set`, for a name known to be new: it takes constant time.
    Value& add(std::string name, Value value);
    void erase(std::string_view name);
    /// Appends to a list; a null becomes one.
    Value& append(Value item);

    /// Compares content: lines and the order of fields play no part.
    bool operator==(const Value& other) const;

private:
    std::string key_;
    std::string text_;
    std::vector<Value> children_;
    int line_ = 0;
    Kind kind_ = Kind::Null;
};

/// From 0 to `highest`. Throws InputError.
std::int64_t readInteger(const Value& value, std::int64_t fallback, std::int64_t highest);
/// The position of the value's text among `names`. Throws InputError.
std::size_t choiceOf(const Value& value, std::span<const char* const> names);

} // namespace numascape
