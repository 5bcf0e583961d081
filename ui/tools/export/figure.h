#pragma once

#include "ui/tools/export/titled.h"
#include "ui/tools/export/views.h"

#include <QImage>
#include <QPdfWriter>

#include <functional>

namespace numascape::ui {

enum class FileFormat { Png, Svg, Pdf };
inline constexpr std::array fileEndings{"png", "svg", "pdf"};
/// By the file's ending.
std::optional<FileFormat> formatOf(const QString& path);

struct FigureOptions {
    static constexpr int shortestSide = 200;
    static constexpr int longestSide = 8192;

    const ExportView* view = &exportViews().front();
    Theme::Style style = Theme::Style::Light;
    /// In pixels. Without a height, it is as tall as its content; without a width either, of the view's own size.
    int width = 0;
    int height = 0;
};

/// One view of a document, laid out with its title on a page of the chosen size. The document must outlive it.
class Figure {
public:
    Figure(const Document& document, const FigureOptions& options, const QString& note = {});
    /// For a picture that is no view of a document, and looks best in `room`.
    Figure(std::unique_ptr<Picture> picture, QSizeF room, const FigureOptions& options, const QString& note = {});

    QSize size() const { return size_; }
    /// Scaled to fit `bounds`, if they are given.
    QImage image(QSize bounds = {}) const;
    QByteArray bytes(FileFormat format) const;

private:
    void paint(QPaintDevice& device, double pixelsWide) const;
    QByteArray svg() const;

    Titled content_;
    const Theme& theme_;
    QSize size_;
    QSizeF page_; // in the picture's own units
    QPointF corner_;
};

/// A page of that many pixels.
QPageSize pageSizeOf(QSizeF pixels);
/// The file of all that `paint` paints, on pages without margins.
QByteArray pdfOf(const QString& title, const QPageSize& size, const std::function<void(QPdfWriter&)>& paint);

} // namespace numascape::ui
