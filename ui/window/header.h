#pragma once

#include <QList>
#include <QToolBar>

#include <vector>

namespace numascape::ui {

class Fleet;
class LessonPlayer;
struct Features;

/// The bar over every layout: the switch between them, what is open, and Find, Plan and Export.
class Header final : public QToolBar {
public:
    explicit Header(const Features& features);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showItems();
    void addSwitch(const Features& features);
    void addTitle(const Features& features);
    void addNodeTools(const Features& features);

    const Fleet& fleet_;
    const LessonPlayer& lessons_;
    QAction* switchItem_ = nullptr;
    QAction* learnItem_ = nullptr; ///< In the Learn layout, it takes the place of all but the switch.
    QList<QAction*> fleetItems_;
    QList<QAction*> nodeItems_;
    /// Groups that only repeat a menu or a name. They go, from the first on, until the rest fits.
    std::vector<QList<QAction*>> spareItems_;
};

} // namespace numascape::ui
