#pragma once

#include <QVariantMap>
#include <QWidget>

#include <optional>
#include <vector>

namespace numascape::ui {

/// How wide or high a pane is until the user drags its edge. Lengths are pixels at the ordinary size of type.
struct PaneSize {
    QString key;     ///< The user's choice is kept under it, and holds in every layout that uses the same key.
    int percent = 0; ///< Of the row or column. Panes with 0 share what the others leave.
    int least = 0;
    int most = QWIDGETSIZE_MAX / 2;
    int percentInLargeType = percent; ///< Large type widens the pane, but only up to this.
    bool operator==(const PaneSize&) const = default;
};

/// One panel, or a row or a column of panes with edges to drag between them.
struct Pane {
    Pane(QWidget* only, PaneSize wanted = {}) : panel(only), size(std::move(wanted)) {}
    static Pane row(std::vector<Pane> parts, PaneSize wanted = {});
    static Pane column(std::vector<Pane> parts, PaneSize wanted = {});
    bool operator==(const Pane&) const = default;

    QWidget* panel;
    PaneSize size;
    Qt::Orientation orientation = Qt::Horizontal;
    std::vector<Pane> panes;
};

/// Which panels stand where. Those above and below span the width, and are as high as they ask to be.
struct PanelLayout {
    std::vector<QWidget*> above;
    Pane middle;
    std::vector<QWidget*> below;
    bool operator==(const PanelLayout&) const = default;
};

/// Shows panels in one layout at a time. A change of layout moves the panels, so each keeps its state; one that has
/// hidden itself stays hidden. The area owns every panel that it was ever given.
class PanelArea : public QWidget {
    Q_OBJECT
public:
    explicit PanelArea(QWidget* parent = nullptr);

    void setPanelLayout(const PanelLayout& wanted);
    /// Keeps a panel out of sight until a layout names it.
    void keep(QWidget* panel) { panel->setParent(unplaced_); }
    /// The same for all panels of a layout that is not shown.
    void keep(const PanelLayout& unshown);
    /// Sets the application's style sheet. The panels that are kept take it up only as they are placed.
    void restyle(const QString& sheet);

    /// The lengths that the user has dragged panes to. An empty map restores those of the layouts.
    const QVariantMap& draggedSizes() const { return draggedSizes_; }
    void setDraggedSizes(const QVariantMap& sizes);

    /// Whatever the panels ask for, the window is not forced off the screen.
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void sizesChanged();

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    class Splitter;
    QWidget* build(const Pane& pane);

    std::optional<PanelLayout> shown_;
    std::vector<QWidget*> panels_; ///< Those of the layout that is shown.
    QWidget* content_ = nullptr;
    QWidget* unplaced_;
    QVariantMap draggedSizes_;
};

} // namespace numascape::ui
