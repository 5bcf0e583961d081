#pragma once

#include "ui/base/document/document.h"
#include "ui/base/paint/picture.h"
#include "ui/panels/distance/distance_matrix.h"
#include "ui/panels/distance/path_diagram.h"

namespace numascape::ui {

/// How far the selected pod is from what it uses on the selected node; nothing unless it runs there, or would.
std::optional<PodDistance> distanceOfSelection(const Document& document);

/// The selected node's distance matrix and, beside it, how far the selected pod's CPUs are from what they use.
class DistancePicture final : public Picture {
public:
    /// Without a pod it shows the ways from the NUMA node `reader`, or else from the first with CPUs.
    explicit DistancePicture(const Document& document, std::optional<int> reader = {});

    /// Adds a hint to select a pod. It is for the screen, and not for exports.
    void inviteToSelect() { inviting_ = true; }
    bool hasPaths() const { return diagram_.has_value(); }
    /// Returns the box in which they move.
    QRectF moveReadsTo(double seconds);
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
    Line memoryFinding() const;
    std::vector<Line> findings() const;
    std::vector<Line> footnotes() const;

    NodePtr node_;
    std::shared_ptr<const Preview> preview_;
    std::optional<PodDistance> distance_;
    std::optional<DistanceMatrix> matrix_;
    std::optional<PathDiagram> diagram_;
    std::vector<std::pair<Line, QRectF>> sentences_;
    QRectF heading_;
    QRectF paths_;
    double seconds_ = 0.6;
    bool inviting_ = false;
};

} // namespace numascape::ui
