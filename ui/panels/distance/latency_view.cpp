#include "ui/panels/distance/latency_view.h"

#include "core/text/words.h"
#include "ui/base/widgets/labels.h"

namespace numascape::ui {

LatencyView::LatencyView() {
    setObjectName(QStringLiteral("latencyView"));
    setAccessibleName(text::say(phrase("latency", "Latencies")));
}

void LatencyView::showLatencies(std::shared_ptr<LatencyPicture> picture) {
    picture_ = std::move(picture);
    setPicture(picture_);
}

PictureView::Part LatencyView::part(int index) const {
    const LatencyPicture::Row& row = picture_->rows()[index];
    return {row.nanoseconds > 0 ? row.text + QStringLiteral(": ") + text::say(nanosecondsText(row.nanoseconds))
                                : row.text,
            row.box};
}

QString LatencyView::tipAt(QPointF point) const {
    const QString pair = picture_ ? picture_->describePairAt(point) : QString();
    return pair.isEmpty() ? pair : plainTip({}, pair);
}

} // namespace numascape::ui
