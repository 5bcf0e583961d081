#pragma once

#include "ui/base/document/fleet.h"
#include "ui/base/widgets/picture_view.h"
#include "ui/panels/fleet_map/fleet_map_picture.h"

namespace numascape::ui {

/// The fleet's map under the pointer and the keyboard. Its parts are each card's heading, and then its tiles.
class FleetMapView final : public PictureView {
    Q_OBJECT
public:
    explicit FleetMapView(Document& document);

    const FleetMapPicture& picture() const { return *picture_; }
    /// What a drag shows: the place under it, the texts of `Cues`, and where replicas would land.
    void pointAt(std::optional<MapPlace> place);
    void setDragTexts(const QString& hint, const QString& offer);
    void setLanding(std::shared_ptr<const Landing> landing);

    int partCount() const override;
    Part part(int index) const override;
    int focusedPart() const override;

Q_SIGNALS:
    void refreshed();
    /// Enter was pressed on a node while a pod is selected.
    void confirmed();
    /// By then, what is under the pointer is part of the fleet's selection; with a pod, it is the document's node.
    void menuRequested(QPoint global);

protected:
    void pointerMoved(std::optional<QPointF> point) override;
    void clicked(QPointF point) override;
    void dragStarted(QPointF from) override;
    QString tipAt(QPointF point) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// A rubber band, and the nodes that stay selected beside those in it.
    struct Band {
        QPointF from;
        NodeNames kept;
    };

    void refresh();
    void followDocument();
    void moveCue(std::optional<MapPlace>& cue, std::optional<MapPlace> place);
    /// Selects as a list does: Ctrl adds or takes away, and Shift reaches from the last place that was chosen.
    void choose(MapPlace place, Qt::KeyboardModifiers modifiers);
    void stretchBand(QPointF to);
    void selectNodes(NodeNames names);
    NodeNames selectedNodes() const;
    /// Leaves out those outside the filter.
    NodeNames nodesBetween(MapPlace first, MapPlace last) const;
    std::optional<MapPlace> placeAfterKey(int key) const;
    MapPlace placeOfPart(int index) const;
    Symbol nameAt(std::optional<MapPlace> place) const;
    /// Its name, then its description.
    QStringList linesAbout(MapPlace place) const;

    Document& document_;
    std::shared_ptr<FleetMapPicture> picture_;
    std::shared_ptr<const Judgement> shownJudgement_;
    std::optional<MapPlace> current_; ///< Where the keys go on from.
    MapPlace anchor_;
    Qt::KeyboardModifiers pressedWith_;
    std::optional<Band> band_;
};

} // namespace numascape::ui
