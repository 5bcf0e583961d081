#include "core/model/value.h"

#include "core/model/boolean.h"
#include "core/model/input_error.h"
#include "core/model/number.h"
#include "core/model/spelling.h"

#include <charconv>
#include <cmath>

namespace numascape {
namespace {

[[noreturn]] void rejectValue(const Value& value, const Phrase& expected) {
    Phrase found = value.isList()  ? phrase("value", "a list")
                   : value.isMap() ? phrase("value", "a map")
                                   : phrase("value", "\"%1\"").with(value.text().substr(0, 80));
    if (value.key().empty())
        throw InputError(phrase("value", "expected %1, but found %2").with(expected, found), value.line());
    throw InputError(phrase("value", "%1 must be %2, but is %3").with(value.key(), expected, found), value.line());
}

} // namespace

Value::Value(double real) : kind_(Kind::Number) {
    std::array<char, 32> buffer{};
    text_.assign(buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), real).ptr);
}

Value& Value::operator=(Value other) noexcept {
    text_ = std::move(other.text_);
    children_ = std::move(other.children_);
    line_ = other.line_;
    kind_ = other.kind_;
    return *this;
}

Value Value::number(std::string spelling) {
    Value value(std::move(spelling));
    value.kind_ = Kind::Number;
    return value;
}

Value Value::list(std::vector<Value> items) {
    Value value;
    value.kind_ = Kind::List;
    value.children_ = std::move(items);
    return value;
}

Value Value::map(std::initializer_list<std::pair<std::string_view, Value>> fields) {
    Value value;
    value.kind_ = Kind::Map;
    for (const auto& [name, field] : fields)
        value.add(std::string(name), field);
    return value;
}

const Value& Value::operator[](std::string_view name) const {
    static const Value absent;
    for (const Value& field : fields())
        if (field.key_ == name)
            return field;
    return absent;
}

std::span<const Value> Value::items() const {
    if (!isList() && !isNull())
        rejectValue(*this, phrase("value", "a list"));
    return children_;
}

std::span<const Value> Value::fields() const {
    if (!isMap() && !isNull())
        rejectValue(*this, phrase("value", "a map"));
    return children_;
}

const std::string& Value::text() const {
    if (isList() || isMap())
        rejectValue(*this, phrase("value", "a single value"));
    return text_;
}

bool Value::boolean(bool fallback) const {
    if (isNull())
        return fallback;
    if (const std::optional<bool> flag = booleanSpelledBy(text()))
        return *flag;
    rejectValue(*this, phrase("value", "true or false"));
}

std::int64_t Value::integer(std::int64_t fallback) const {
    if (isNull())
        return fallback;
    if (const auto whole = parseNumber<std::int64_t>(text()))
        return *whole;
    // Tools that keep every number as a double write 3 as 3.0.
    if (const auto real = parseNumber<double>(text_); real && std::abs(*real) < 1e15 && *real == std::trunc(*real))
        return static_cast<std::int64_t>(*real);
    rejectValue(*this, phrase("value", "a whole number"));
}

double Value::decimal(double fallback) const {
    if (isNull())
        return fallback;
    if (const auto real = parseNumber<double>(text()))
        return *real;
    rejectValue(*this, phrase("value", "a number"));
}

Quantity Value::quantity(Quantity fallback) const {
    if (isNull())
        return fallback;
    if (const auto parsed = Quantity::parse(text()))
        return *parsed;
    rejectValue(*this, phrase("value", "a quantity such as 500m, 2, 4G or 4Gi"));
}

CpuSet Value::cpus() const {
    if (const auto parsed = CpuSet::parse(text()))
        return *parsed;
    rejectValue(*this, phrase("value", "a list of CPUs below %1, such as 0-3,8").with(CpuSet::idLimit));
}

NumaSet Value::numaNodes() const {
    if (const auto parsed = NumaSet::parse(text()))
        return *parsed;
    rejectValue(*this, phrase("value", "a list of NUMA nodes, such as 0-1"));
}

void Value::allowOnly(std::span<const std::string_view> known) const {
    for (const Value& field : fields()) {
        if (std::ranges::find(known, field.key_) != known.end())
            continue;
        const std::string name = field.key_.substr(0, 80);
        checkSpelling(field, known);
        throw InputError(phrase("value", "there is no field \"%1\"; use one of %2").with(name, listOfNames(known)),
                         field.line_);
    }
}

Value& Value::at(std::string_view name) {
    for (std::size_t i = 0; i < fields().size(); ++i)
        if (children_[i].key_ == name)
            return children_[i];
    return add(std::string(name), {}).children_.back();
}

Value& Value::set(std::string_view name, Value value) {
    at(name) = std::move(value);
    return *this;
}

Value& Value::add(std::string name, Value value) {
    kind_ = Kind::Map;
    value.key_ = std::move(name);
    children_.push_back(std::move(value));
    return *this;
}

void Value::erase(std::string_view name) {
    std::vector<Value> kept;
    for (Value& field : children_)
        if (field.key_ != name)
            kept.push_back(std::move(field));
    children_ = std::move(kept);
}

Value& Value::append(Value item) {
    kind_ = Kind::List;
    children_.push_back(std::move(item));
    return *this;
}

bool Value::operator==(const Value& other) const {
    if (kind_ != other.kind_ || text_ != other.text_ || children_.size() != other.children_.size())
        return false;
    if (!isMap())
        return children_ == other.children_;
    for (std::size_t i = 0; i < children_.size(); ++i) {
        const Value& field = children_[i];
        if (field != (other.children_[i].key_ == field.key_ ? other.children_[i] : other[field.key_]))
            return false;
    }
    return true;
}

std::int64_t readInteger(const Value& value, std::int64_t fallback, std::int64_t highest) {
    const std::int64_t number = value.integer(fallback);
    if (number < 0 || number > highest)
        throw InputError(phrase("selectors", "%1 must be from 0 to %2").with(value.key(), highest), value.line());
    return number;
}

std::size_t choiceOf(const Value& value, std::span<const char* const> names) {
    if (const auto found = std::ranges::find(names, value.text()); found != names.end())
        return found - names.begin();
    throw InputError(
        phrase("selectors", "%1 must be one of %2, but is \"%3\"").with(value.key(), listOfNames(names), value.text()),
        value.line());
}

} // namespace numascape
