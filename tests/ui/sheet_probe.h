#pragma once

#include "tests/ui/window_fixture.h"
#include "ui/base/sheet/sheet_view.h"

namespace numascape::test {

/// Reads and works the Scores or the Why panel, as a user would.
class SheetProbe {
public:
    SheetProbe(WindowFixture& fixture, const QString& objectName);

    ui::SheetView& view() const { return view_; }
    /// All its words, a part a line.
    QString words() const;
    /// These take the beginning of a part's name.
    void pointAt(const QString& part);
    void click(const QString& part);
    void press(Qt::Key key);

private:
    WindowFixture& fixture_;
    ui::SheetView& view_;
};

QString storyFile(const QString& name);
QString svgOf(ui::Picture& picture, QSizeF room);

} // namespace numascape::test
