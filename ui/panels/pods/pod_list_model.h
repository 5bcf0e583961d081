#pragma once

#include "ui/base/document/document.h"

#include <QAbstractListModel>

#include <array>

namespace numascape::ui {

/// Templates, refused and pending pods, and the selected node's pods, as one list in which each section has a heading
/// that folds. It shares the cluster's list of pending pods and keeps nothing per row, so 150,000 cost no more than
/// ten.
class PodListModel final : public QAbstractListModel {
    Q_OBJECT
public:
    enum Role {
        PodRole = Qt::UserRole, ///< A Pod; invalid for a heading.
        FoldedRole,             ///< Whether the row's section is folded.
        HighlightedRole,        ///< Whether the pointer is on this pod, in any view.
    };

    explicit PodListModel(const Document& document, QObject* parent = nullptr);

    /// Reads the document again.
    void refresh();
    /// `refresh` must follow.
    void showTemplates(bool wanted);
    /// Folds or unfolds the section of a row.
    void toggleFolded(const QModelIndex& index);

    /// The pod that choosing the row selects, which for a template is a new draft. Nothing for a heading.
    std::optional<Pod> podToSelect(const QModelIndex& index) const;
    /// The node whose kubelet refused the row's pod; empty for any other row.
    Symbol refusingNode(const QModelIndex& index) const;
    /// The row of the document's selected pod, or of its template. Invalid if that is not listed.
    QModelIndex selectedIndex() const;
    std::vector<int> headingRows() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    using Pods = std::shared_ptr<const std::vector<Pod>>;
    enum SectionId { Templates, Refused, Pending, Running, OtherTemplates, SectionCount };
    struct Section {
        Phrase heading;
        Pods pods = std::make_shared<const std::vector<Pod>>();
        bool folded = false;
        int rows = 0; ///< With the heading, which an empty section does not show.
    };

    static bool holdsTemplates(int id) { return id == Templates || id == OtherTemplates; }
    int firstRowOf(int id) const;
    int sectionOf(int row) const;
    const Pod* podAt(int row) const;
    void setPods(int id, Phrase heading, Pods pods);

    const Document& document_;
    std::array<Section, SectionCount> sections_;
    ClusterPtr listedCluster_;
    Symbol listedNamespace_;
    bool showsTemplates_ = true;
};

} // namespace numascape::ui
