#pragma once

#include "core/io/parts/parts.h"
#include "core/model/value.h"

#include <QString>

#include <span>
#include <vector>

namespace numascape::io {

struct DescriptionLine {
    int number = 0;
    std::size_t indent = 0;
    QString text; ///< With single spaces between its words.
};

/// The lines of a part that say something, after one that stands for the whole.
std::vector<DescriptionLine> descriptionLines(const Part& part);

/// A line of `kubectl describe`, as "Name: value", with the lines that are indented under it.
class Section {
public:
    Section() = default;
    explicit Section(std::span<const DescriptionLine> lines) : lines_(lines) {}

    bool exists() const { return !lines_.empty(); }
    int line() const { return exists() ? lines_.front().number : 0; }
    QString name() const;
    /// Empty for "<none>".
    QString text() const;
    /// The text with its line, for a reader's messages; a null if it is empty.
    Value value() const;

    std::vector<Section> children() const;
    /// The first child of that name; one that does not exist if there is none.
    Section operator[](const char* childName) const;
    /// The text and each line under it, as kubectl lists labels or taints.
    std::vector<DescriptionLine> entries() const;

    /// Of entries such as "zone=a".
    Value labels() const;
    /// Of children such as "cpu: 2"; a null if there are none.
    Value amounts() const;

private:
    std::span<const DescriptionLine> lines_;
};

Value valueOnLine(Value value, int line);

} // namespace numascape::io
