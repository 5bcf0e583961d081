#include "ui/base/paint/text_cache.h"

#include <QCache>
#include <QFontMetricsF>
#include <QGlyphRun>
#include <QPaintEngine>
#include <QTextLayout>

namespace numascape::ui::textcache {
namespace {

struct Request {
    QString text;
    TextRole role = TextRole::Body;
    double width = 0;
    Qt::TextElideMode mode = Qt::ElideNone;
    bool operator==(const Request&) const = default;
};

std::size_t qHash(const Request& request, std::size_t seed) {
    return qHashMulti(seed, request.text, static_cast<int>(request.role), request.width);
}

/// Returns `make(request)` from a cache of its own for each `make`. The reference is valid until the next call.
template <auto make>
const auto& cached(const Request& request) {
    using Result = decltype(make(request));
    constexpr qsizetype mostKept = 8192;
    // Never destroyed, since glyphs hold on to fonts, which end with the application.
    static auto& kept = *new QCache<Request, Result>(mostKept);
    Result* result = kept.object(request);
    if (!result)
        kept.insert(request, result = new Result(make(request)));
    return *result;
}

struct Shaped {
    QList<QGlyphRun> runs;
    double ascent = 0;
    double advance = 0;
};

Shaped shape(const Request& request) {
    QTextLayout layout(QString(request.text).replace(QChar::LineSeparator, u' '), fontOf(request.role));
    QTextOption option;
    option.setWrapMode(QTextOption::NoWrap);
    option.setTextDirection(Qt::LeftToRight);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    // A line does not count the spaces at its end.
    const bool padded = !request.text.isEmpty() && request.text.back().isSpace();
    return {line.glyphRuns(), line.ascent(),
            padded ? metricsOf(request.role).horizontalAdvance(request.text) : line.horizontalAdvance()};
}

QString elide(const Request& request) {
    return metricsOf(request.role).elidedText(request.text, request.mode, request.width);
}

QStringList wrap(const Request& request) {
    const QString text = QString(request.text).replace(u'\n', QChar::LineSeparator);
    QTextLayout layout(text, fontOf(request.role));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(request.width);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

} // namespace

const QFontMetricsF& metricsOf(TextRole role) {
    static std::array<std::optional<QFontMetricsF>, 6> metrics;
    std::optional<QFontMetricsF>& cached = metrics[static_cast<std::size_t>(role)];
    if (!cached)
        cached.emplace(fontOf(role));
    return *cached;
}

double advanceOf(const QString& text, TextRole role) {
    return cached<shape>({text, role}).advance;
}

QString elided(const QString& text, TextRole role, Qt::TextElideMode mode, double width) {
    return cached<elide>({text, role, width, mode});
}

QStringList wrapped(const QString& text, TextRole role, double width) {
    if (!text.contains(u'\n') && advanceOf(text, role) <= width)
        return {text};
    return cached<wrap>({text, role, width});
}

void draw(QPainter& painter, QPointF origin, const QString& text, TextRole role) {
    // SVG and PDF need the text itself.
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.setFont(fontOf(role));
        painter.drawText(origin, text);
        return;
    }
    const Request request{text, role};
    const Shaped& shaped = cached<shape>(request);
    for (const QGlyphRun& run : shaped.runs)
        painter.drawGlyphRun(origin - QPointF(0, shaped.ascent), run);
}

} // namespace numascape::ui::textcache
