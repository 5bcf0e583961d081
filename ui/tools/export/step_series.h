#pragma once

#include "ui/tools/export/figure.h"

namespace numascape::ui {

/// A numbered picture for the start and for each step of a timeline, all of one size. Each shows what its step was
/// about, as scrubbing does.
class StepSeries {
public:
    /// `pod` and `node`, where not empty, stay selected throughout.
    StepSeries(const Document& source, FigureOptions options, QString path, Symbol pod = {}, Symbol node = {});

    std::size_t count() const { return document_.scenario().moments.size() + 1; }
    /// "run.png" gives "run-00.png", "run-01.png" and so on.
    QString pathOf(std::size_t position) const;
    /// Throws InputError.
    void write(std::size_t position);

private:
    Document document_;
    FigureOptions options_;
    QString path_;
    Symbol pod_;
    Symbol node_;
};

} // namespace numascape::ui
