#pragma once

#include <QList>
#include <QToolBar>

namespace numascape::ui {

struct Features;

/// The bar over every layout: the switch between them, what is open, and Find, Plan and Export.
class Header final : public QToolBar {
public:
    explicit Header(const Features& features);

private:
    void addSwitch(const Features& features);
    void addTitle(const Features& features);
    void addNodeTools(const Features& features);

    QList<QAction*> fleetItems_;
    QList<QAction*> nodeItems_;
    QList<QAction*> spareItems_; ///< Of the Node layout, but not in large type, where they would push Find off the bar.
};

} // namespace numascape::ui
