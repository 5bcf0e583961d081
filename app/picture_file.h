#pragma once

#include "app/output_file.h"
#include "core/planning/questions/report.h"
#include "core/questions/option.h"

namespace numascape::app {

/// Where --picture draws an answer.
class PictureFile : public OutputFile {
public:
    static Option option();
    /// Throws UsageError for an input file, and for an ending that names no format.
    explicit PictureFile(const Invocation& invocation);

    /// Does nothing unless it is wanted.
    void draw(const Report& report) const;
};

} // namespace numascape::app
