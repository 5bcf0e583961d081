#pragma once

#include "core/text/words.h"
#include "ui/base/document/document.h"
#include "ui/base/paint/picture.h"

#include <QCoreApplication>

namespace numascape::ui {

/// Templates, pending pods and the selected node's pods, as rows under headings that fold. Rows are found by
/// arithmetic, so 150,000 cost no more than ten.
class PodListPicture final : public Picture {
public:
    struct Row {
        QString heading; ///< Only a heading has one; the others have a pod.
        const Pod* pod = nullptr;
        bool isTemplate = false;
        bool folded = false;
        QRectF box;
    };

    explicit PodListPicture(const Document& document) : document_(document) {}

    /// Reads the document again.
    void refresh();
    int rowCount() const;
    Row row(int index) const;
    /// -1 for none.
    int rowAt(QPointF point) const;
    int selectedRow() const;
    /// Folds or unfolds the rows under a heading.
    void toggle(int index);
    /// The row that has the keyboard; -1 for none.
    void setFocusedRow(int index) { focusedRow_ = index; }

    QString title() const override { return text::say(phrase("pods", "Pods")); }
    QSizeF arrange(QSizeF room) override;
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const override;

private:
    enum ShelfId { Templates, Pending, Running, OtherTemplates, ShelfCount };
    struct Shelf {
        QString heading;
        std::span<const Pod> pods; ///< Those that it holds, or the pending list of `listed_`.
        std::vector<Pod> held;
        bool folded = false;
        int firstRow = 0;
        double top = 0;

        void hold(std::vector<Pod> own) { pods = held = std::move(own); }
        int rows() const { return pods.empty() ? 0 : 1 + (folded ? 0 : static_cast<int>(pods.size())); }
    };

    std::size_t shelfOf(int index) const;
    bool isSelected(const Pod& pod, bool isTemplate) const;
    void paintPod(QPainter& painter, const Theme& theme, const Row& entry) const;

    const Document& document_;
    std::array<Shelf, ShelfCount> shelves_{Shelf{}, Shelf{}, Shelf{}, Shelf{.folded = true}};
    ClusterPtr listed_;
    Symbol listedNamespace_;
    double width_ = 0;
    int focusedRow_ = -1;
};

} // namespace numascape::ui
