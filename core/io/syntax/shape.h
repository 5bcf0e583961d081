#pragma once

#include "core/model/ranges.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace numascape::io {

/// The fields of an object that the parsers keep. The shape of a list applies to each of its items.
class Shape {
public:
    /// Keeps everything.
    Shape() = default;
    Shape(const char* name) : name_(name) {}
    Shape(const char* name, std::vector<Shape> fields) : name_(name), fields_(std::move(fields)) {}

    /// A text field in which objects that are otherwise alike differ, such as a name. See Fingerprint.
    static Shape own(const char* name, int slot) {
        Shape shape(name);
        shape.slot_ = slot;
        return shape;
    }

    int slot() const { return slot_; }
    bool keepsAll() const { return fields_.empty(); }
    /// Null for a field to pass over.
    const Shape* field(std::string_view name) const { return keepsAll() ? this : findBy(fields_, name, &Shape::name_); }

private:
    std::string_view name_;
    std::vector<Shape> fields_;
    int slot_ = -1;
};

inline const Shape wholeShape;

/// The raw text of an object's wanted fields, which is much quicker to collect than to parse. Two objects
/// with the same `common` text differ at most in their own fields, so a replica need not be built at all.
struct Fingerprint {
    /// For an own field that comes many times, and whose text is not wanted.
    static constexpr int unkept = 5;

    std::string common;
    std::array<std::string_view, unkept> own; ///< By slot; empty if absent.
};

} // namespace numascape::io
