#include "app/picture_file.h"

#include "core/questions/arguments.h"
#include "ui/tools/report/slide.h"

namespace numascape::app {

Option PictureFile::option() {
    return {"picture", "FILE", phrase("command", "Also draw the answer as a 16:9 picture: PNG, SVG or PDF.")};
}

PictureFile::PictureFile(const Invocation& invocation) : OutputFile(invocation, "picture") {
    checkIsNoInput();
    if (wanted() && !ui::formatOf(path()))
        throw UsageError(phrase("export", "The file's name must end in .png, .svg or .pdf."));
}

void PictureFile::draw(const Report& report) const {
    if (wanted())
        write(ui::slideOf(report).bytes(ui::formatOf(path()).value()));
}

} // namespace numascape::app
