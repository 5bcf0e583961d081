#pragma once

#include "ui/base/widgets/pod_drag.h"
#include "ui/base/widgets/task.h"
#include "ui/panels/fleet_map/fleet_map_view.h"

#include <QTimer>

namespace numascape::ui {

class NodePeek;

/// What a drag does over the fleet's map. A tile takes the pod, and a pool's heading takes its whole workload.
class FleetDrop final : public QObject {
public:
    /// The view owns it.
    FleetDrop(Document& document, PodDrag& drag, FleetMapView& view);

protected:
    /// The wheel chooses how many replicas a template gets.
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    Drop dropAt(QPoint inViewport);
    /// Without its pool; nothing if the pod that is held stands for no workload or template.
    std::optional<PoolDrop> whatIsHeld() const;
    /// Starts to work out its landing, unless that is under way.
    void aimAt(const std::optional<PoolDrop>& wanted);
    void carryOut(const PoolDrop& drop);
    void followDrag(const Drop& drop);
    void endDrag();
    void peek();

    Document& document_;
    PodDrag& drag_;
    FleetMapView& view_;
    std::int64_t replicas_ = 10;
    int wheelRemainder_ = 0;
    std::optional<PoolDrop> aimed_;
    std::shared_ptr<const Landing> landing_; ///< Of `aimed_`, once it is known.
    Task trial_;
    Symbol restingOn_;
    QTimer rest_;
    QPointer<NodePeek> peek_;
};

} // namespace numascape::ui
