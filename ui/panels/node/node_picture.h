#pragma once

#include "ui/base/document/document.h"
#include "ui/base/paint/picture.h"
#include "ui/panels/node/bars.h"
#include "ui/panels/node/descriptions.h"
#include "ui/panels/node/machine_painter.h"
#include "ui/panels/node/node_legend.h"

namespace numascape::ui {

/// The selected node from its sockets down to its threads, with the selected pod's share or its ghost.
/// From the top: the verdict, the machine, the whole node's requests, and the legend.
class NodePicture final : public Picture {
public:
    enum class Use {
        Screen, ///< On screen, where nothing may move when the selection changes.
        Export, ///< In an export, where nothing may be cut short.
    };
    /// What lies at a point.
    struct Hit {
        Highlight highlight;
        std::optional<int> cpu;
        std::optional<int> numaId;
        bool overflow = false; ///< The legend's count of what it leaves out.
        nodeview::Description description;
        bool onDevices = false; ///< On a device or a PCIe root.
    };

    explicit NodePicture(const Document& document, Use use = Use::Export);
    NodePicture(const NodePicture&) = delete;
    NodePicture& operator=(const NodePicture&) = delete;

    /// For an export: a small machine gets a small page, so that its type is large.
    static QSizeF bestRoom(const Document& document);

    /// Reads the document's selection again; `arrange` must follow.
    void read(const Document& document);
    void setHighlight(const Highlight& highlight);
    /// Returns whether the pointed NUMA node has changed.
    bool pointAtNuma(std::optional<int> id) { return std::exchange(highlights_.pointedNuma, id) != id; }
    /// On the stage of a lesson, whose words say what to do, it invites no drag.
    void setOnStage(bool wanted) { onStage_ = wanted; }
    bool onStage() const { return onStage_; }
    /// Rings the part that has the keyboard; a null box for none.
    void focusPart(const QRectF& box) { focusBox_ = box; }

    QString title() const override;
    QString subtitle() const override;
    QSizeF arrange(QSizeF room) override;
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const override;

    Hit hitAt(QPointF point) const;
    const nodeview::Scene& scene() const { return scene_; }
    const nodeview::NodeLegend& legend() const { return legend_; }
    const std::vector<nodeview::MachineLayout::Cell>& cells() const { return machine_.cells; }
    const nodeview::MachineLayout& machine() const { return machine_; }
    /// A box of the machine's layout, in the picture's coordinates.
    QRectF placed(const QRectF& inMachine) const { return inMachine.translated(0, machineTop_); }
    /// Whether, as arranged, every memory bar has its figures; and whether every frame and caption is drawn too.
    bool showsMemoryFigures() const { return laidOut_ && memoryFigures_; }
    bool showsEverything() const;
    /// The sentence above the machine.
    Line status() const;

private:
    double arrangeStatus(QSizeF room);
    /// `arrangeLegend` returns the legend's height. The others return the bottom of what they arranged.
    double arrangeLegend(QSizeF room, double top);
    double arrangeMachine(double top, QSizeF room);
    double arrangeDevices(double top, QSizeF room);
    double arrangeRequests(double top, double width);
    double arrangeTotals(double top, QSizeF room);

    void paintStatus(QPainter& painter, const Theme& theme) const;
    void hitMachine(QPointF point, Hit& hit) const;
    void hitDevices(QPointF point, Hit& hit) const;

    Use use_;
    bool onStage_ = false;
    bool memoryFigures_ = false;
    nodeview::Scene scene_;
    nodeview::Scene withoutGhost_;
    nodeview::Highlights highlights_;
    Line headline_; ///< The preview's, with short names.

    QRectF focusBox_;
    QRectF statusBox_;
    TopologyPtr laidOut_; // with `cards_` and `machineRoom_`, what `machine_` was made for
    std::vector<nodeview::DeviceCard> cards_;
    QSizeF machineRoom_;
    nodeview::MachineLayout machine_;
    double machineTop_ = 0;
    std::vector<nodeview::BarRow> bars_;
    nodeview::NodeLegend legend_;
};

} // namespace numascape::ui
