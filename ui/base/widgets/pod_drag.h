#pragma once

#include "ui/base/document/document.h"

#include <QPointer>
#include <QWidget>

namespace numascape::ui {

/// Where a pod would land.
struct Drop {
    enum class Kind { Nowhere, Node, Scheduler, Pending, Other };
    Kind kind = Kind::Nowhere;
    Symbol node;
    QString hint;                 ///< What letting go would do, if the kind does not say it.
    std::function<void()> action; ///< What a drop of the kind `Other` does.
};

/// Carries a pod across the window, selecting each node that it passes. Escape cancels, and so does opening
/// another scenario. Whatever else is selected meanwhile, the pod that was picked up is the one that is dropped.
/// It stays inside the window, unlike a QDrag, so it looks the same on every platform and shows in exported pictures.
class PodDrag : public QObject {
    Q_OBJECT
public:
    PodDrag(Document& document, QWidget& window);

    /// `dropAt` takes a point in `widget`.
    void addTarget(QWidget& widget, std::function<Drop(QPoint)> dropAt);
    /// Call it while the left button is down.
    void start(const Pod& pod);
    bool active() const { return !chip_.isNull(); }
    /// Asks the targets again, as if the pointer had moved.
    void refresh();

Q_SIGNALS:
    void moved(const numascape::ui::Drop& drop);
    /// After the drop has had its effect, or the drag was cancelled.
    void finished();

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    class Chip;

    Drop moveTo(QPoint global);
    void finish(const Drop& drop);

    Document& document_;
    QWidget& window_;
    std::vector<std::pair<QPointer<QWidget>, std::function<Drop(QPoint)>>> targets_;
    QPointer<QWidget> chip_;
    Pod held_;
    QPoint pointer_;
};

} // namespace numascape::ui
