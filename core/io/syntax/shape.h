#pragma once

#include <string_view>
#include <vector>

namespace numascape::io {

/// The fields of an object that are worth building. Lists are transparent: their items have the list's shape.
class Shape {
public:
    /// Keeps everything.
    Shape() = default;
    Shape(const char* name) : name_(name) {}
    Shape(const char* name, std::vector<Shape> fields) : name_(name), fields_(std::move(fields)) {}

    /// Null for a field to pass over.
    const Shape* field(std::string_view name) const {
        if (fields_.empty())
            return this;
        for (const Shape& candidate : fields_)
            if (candidate.name_ == name)
                return &candidate;
        return nullptr;
    }

private:
    std::string_view name_;
    std::vector<Shape> fields_;
};

inline const Shape wholeShape;

} // namespace numascape::io
