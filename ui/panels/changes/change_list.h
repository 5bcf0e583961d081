#pragma once

#include <QListView>

namespace numascape::ui {

/// The rows of a ChangeModel as chips, side by side. Each has a tick, a title over its effect, and a menu.
class ChangeList final : public QListView {
    Q_OBJECT
public:
    ChangeList();

    /// Takes the size that whole chips need in `room`: one row that scrolls or, if `unfolded`, several.
    /// Gives whether there are more than fit in one.
    bool fitInto(int room, bool unfolded);
    QRect tickOf(int row) const;
    QRect menuButtonOf(int row) const;

Q_SIGNALS:
    // These are about the current row.
    void switchWanted();
    void editWanted();
    void copyWanted();
    void removalWanted();
    void subjectWanted();
    void menuRequested(QPoint global);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
};

} // namespace numascape::ui
