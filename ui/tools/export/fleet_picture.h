#pragma once

#include "ui/base/document/document.h"
#include "ui/panels/totals/total_picture.h"
#include "ui/tools/export/titled.h"

#include <vector>

namespace numascape::ui {

/// The Fleet layout without its controls: totals over the namespaces, the map, and where the capacity goes.
class FleetPicture final : public Picture {
public:
    explicit FleetPicture(const Document& document);

    QString title() const override { return title_; }
    QSizeF arrange(QSizeF room) override;
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const override;

private:
    QString title_;
    std::vector<Total> totals_;
    double totalWidth_ = 0;
    TitledCard namespaces_;
    TitledCard map_;
    std::vector<TitledCard> capacities_;
};

} // namespace numascape::ui
