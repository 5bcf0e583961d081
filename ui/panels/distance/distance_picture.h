#pragma once

#include "ui/base/document/document.h"
#include "ui/base/paint/picture.h"
#include "ui/panels/distance/distance_matrix.h"
#include "ui/panels/distance/path_diagram.h"

namespace numascape::ui {

/// The selected node's distance matrix and, beside it, how far the selected pod's CPUs are from what they use.
class DistancePicture final : public Picture {
public:
    explicit DistancePicture(const Document& document);

    /// Adds a hint to select a pod. It is for the screen, and not for exports.
    void inviteToSelect() { inviting_ = true; }
    /// Null where the hardware is unknown.
    const DistanceMatrix* matrix() const { return matrix_ ? &*matrix_ : nullptr; }
    /// What stands beside the matrix in words, and where.
    const std::vector<std::pair<Line, QRectF>>& sentences() const { return sentences_; }

    QString title() const override;
    QString subtitle() const override;
    QSizeF arrange(QSizeF room) override;
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const override;

private:
    Phrase reasonForNoPaths() const;
    std::vector<Line> findings() const;
    std::vector<Line> footnotes() const;

    NodePtr node_;
    std::shared_ptr<const Preview> preview_;
    std::optional<PodDistance> distance_;
    std::optional<DistanceMatrix> matrix_;
    std::optional<PathDiagram> diagram_;
    std::vector<std::pair<Line, QRectF>> sentences_;
    QRectF heading_;
    bool inviting_ = false;
};

} // namespace numascape::ui
