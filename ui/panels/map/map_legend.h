#pragma once

#include "ui/base/document/document.h"
#include "ui/base/paint/legend.h"
#include "ui/base/paint/picture.h"
#include "ui/panels/map/map_layout.h"

namespace numascape::ui {

/// Adds what the colours of the tiles mean.
void addColoursTo(Legend& legend, const Document& document);
/// Adds what the gauges under NUMA cells mean, if the colouring has them.
void addGaugesTo(Legend& legend, const MapOptions& options);

/// What the map's colours and shapes mean, in as many lines as the width needs.
class MapLegend final : public Picture {
public:
    explicit MapLegend(const Document& document) : document_(document) {}

    /// Where tiles are too small for words, the legend explains their marks too.
    void setDetail(Detail detail) { detail_ = detail; }

    QString title() const override { return {}; }
    QSizeF arrange(QSizeF room) override;
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const override;

private:
    void addShapes();

    const Document& document_;
    Legend legend_;
    Detail detail_ = Detail::Full;
};

} // namespace numascape::ui
