#pragma once

#include "ui/base/sheet/sheet.h"
#include "ui/commands/help/terms.h"

#include <set>

namespace numascape::ui {

/// Underlines the first mention of each glossary term on a sheet, and makes it a part that tells its definition.
class TermMarks {
public:
    using LookUp = std::function<void(const QString& term)>;

    explicit TermMarks(LookUp lookUp) : lookUp_(std::move(lookUp)), terms_(glossaryTerms()) {}

    /// For a sheet that is written anew.
    void forget() { marked_.clear(); }
    void mark(Sheet& sheet, const QRectF& box, const QString& words, TextRole role);

private:
    LookUp lookUp_;
    std::vector<Term> terms_;
    std::set<int> marked_;
};

} // namespace numascape::ui
