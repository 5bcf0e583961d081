#include "ui/tools/export/figure.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace numascape::ui {
namespace {

constexpr double pageMargin = 24;
constexpr int pixelsPerInch = 96;

/// Characters that XML cannot hold, even escaped, though a name from a file may.
QString withoutControls(QString words) {
    static const QRegularExpression forbidden(QStringLiteral(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])"));
    return words.remove(forbidden);
}

} // namespace

std::optional<FileFormat> formatOf(const QString& path) {
    const auto* found = std::ranges::find(fileEndings, QFileInfo(path).suffix().toLower().toStdString());
    return found == fileEndings.end() ? std::nullopt
                                      : std::optional(static_cast<FileFormat>(found - fileEndings.begin()));
}

Figure::Figure(const Document& document, const FigureOptions& options, const QString& note)
    : Figure(options.view->make(document), options.view->room(document), options, note) {}

Figure::Figure(std::unique_ptr<Picture> picture, QSizeF room, const FigureOptions& options, const QString& note)
    : content_(std::move(picture), pageMargin), theme_(Theme::of(options.style)) {
    content_.setNote(note);
    const QSizeF natural = content_.around(room);
    if (options.height == 0) {
        page_ = content_.arrange(natural);
        const double wanted = options.width > 0 ? options.width / page_.width() : 2;
        const double scale = std::min(wanted, 2 * FigureOptions::longestSide / page_.height());
        size_ = (page_ * scale).toSize().expandedTo({1, 1});
        return;
    }

    // A large page shows the view larger, and a small one shows less detail. What still overflows is shrunk.
    size_ = {options.width, options.height};
    page_ =
        QSizeF(size_) / std::max(0.75, std::min(options.width / natural.width(), options.height / natural.height()));
    QSizeF taken = content_.arrange(page_);
    const auto overflow = [&] { return std::max(taken.width() / page_.width(), taken.height() / page_.height()); };
    constexpr int mostTries = 8;
    for (int tries = 0; tries < mostTries && overflow() > 1.001; ++tries) {
        page_ *= std::max(1.04, std::sqrt(overflow()));
        taken = content_.arrange(page_);
    }
    page_ *= std::max(1.0, overflow());
    corner_ = QPointF((page_.width() - taken.width()) / 2, (page_.height() - taken.height()) / 2).toPoint();
}

void Figure::paint(QPaintDevice& device, double pixelsWide) const {
    QPainter painter(&device);
    painter.scale(pixelsWide / page_.width(), pixelsWide / page_.width());
    // A little over, since the page's sides are rounded to whole pixels or points.
    painter.fillRect(QRectF({}, page_ + QSizeF(8, 8)), theme_.card);
    painter.setRenderHint(QPainter::Antialiasing);
    content_.paint(painter, theme_, corner_);
}

QImage Figure::image(QSize bounds) const {
    // With an alpha channel, text is smoothed in grey rather than for the subpixels of one particular screen.
    QImage result(bounds.isValid() ? size_.scaled(bounds, Qt::KeepAspectRatio).expandedTo({1, 1}) : size_,
                  QImage::Format_ARGB32_Premultiplied);
    result.fill(theme_.card);
    paint(result, result.width());
    return result.convertToFormat(QImage::Format_RGB32);
}

QByteArray Figure::svg() const {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(pixelsPerInch);
    generator.setSize(size_);
    generator.setViewBox(QRectF({}, page_));
    generator.setTitle(QStringLiteral("Numascape"));
    generator.setDescription({});
    paint(generator, page_.width());

    // The generator opens a group for each change of pen or brush, and names one font with no fallback.
    static const QRegularExpression emptyGroup(QStringLiteral(R"(<g [^>]*>\s*</g>\s*)"));
    static const QRegularExpression fontFamily(QStringLiteral(R"((<text [^>]*font-family="[^"]*))"));
    // The viewer shapes the text, and must do so as little as the layout did.
    return withoutControls(QString::fromUtf8(buffer.data()))
        .replace(QStringLiteral("<svg "),
                 QStringLiteral(R"(<svg style="font-variant-ligatures:none;font-kerning:none" )"))
        .remove(emptyGroup)
        .replace(fontFamily, QStringLiteral("\\1, sans-serif"))
        .toUtf8();
}

QPageSize pageSizeOf(QSizeF pixels) {
    return QPageSize(pixels / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch);
}

QByteArray pdfOf(const QString& title, const QPageSize& size, const std::function<void(QPdfWriter&)>& paint) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator(QStringLiteral("Numascape"));
    writer.setResolution(pixelsPerInch);
    writer.setPageSize(size);
    writer.setPageMargins({});
    paint(writer);
    return buffer.data();
}

QByteArray Figure::bytes(FileFormat format) const {
    if (format == FileFormat::Svg)
        return svg();
    if (format == FileFormat::Pdf)
        return pdfOf(content_.title(), pageSizeOf(size_), [this](QPdfWriter& writer) { paint(writer, size_.width()); });
    QBuffer buffer;
    // For PNG the quality only sets the effort of compression, and flat colours need little.
    constexpr int quickCompression = 80;
    image().save(&buffer, "PNG", quickCompression);
    return buffer.data();
}

} // namespace numascape::ui
