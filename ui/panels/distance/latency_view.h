#pragma once

#include "ui/base/widgets/picture_view.h"
#include "ui/panels/distance/latency_picture.h"

namespace numascape::ui {

/// A LatencyPicture under the pointer. Its parts are the picture's rows.
class LatencyView final : public PictureView {
public:
    LatencyView();

    void showLatencies(std::shared_ptr<LatencyPicture> picture);
    int partCount() const override { return picture_ ? static_cast<int>(picture_->rows().size()) : 0; }
    Part part(int index) const override;

protected:
    QString tipAt(QPointF point) const override;

private:
    std::shared_ptr<LatencyPicture> picture_;
};

} // namespace numascape::ui
