#include "tests/ui/sheet_probe.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>
#include <QTest>

namespace numascape::test {

SheetProbe::SheetProbe(WindowFixture& fixture, const QString& objectName)
    : fixture_(fixture), view_(*fixture.window().findChild<ui::SheetView*>(objectName)) {}

QString SheetProbe::words() const {
    QStringList names;
    for (int index = 0; index < view_.partCount(); ++index)
        names << view_.part(index).name;
    return names.join(u'\n');
}

void SheetProbe::pointAt(const QString& part) {
    fixture_.moveTo(fixture_.pointOf(view_, part));
}

void SheetProbe::click(const QString& part) {
    QTest::mouseClick(fixture_.window().windowHandle(), Qt::LeftButton, {}, fixture_.pointOf(view_, part));
}

void SheetProbe::press(Qt::Key key) {
    view_.setFocus();
    QTest::keyClick(&view_, key);
}

QString storyFile(const QString& name) {
    return QStringLiteral("tests/data/stories/%1.yaml").arg(name);
}

QString svgOf(ui::Picture& picture, QSizeF room) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    const QRectF whole({}, picture.arrange(room));
    QPainter painter(&svg);
    picture.paint(painter, ui::Theme::of(ui::Theme::Style::Print), whole);
    painter.end();
    return QString::fromUtf8(buffer.data());
}

} // namespace numascape::test
