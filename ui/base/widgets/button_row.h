#pragma once

#include <QWidget>

#include <vector>

class QAbstractButton;
class QMenu;
class QToolButton;

namespace numascape::ui {

/// One line of buttons, however narrow: the last ones move into a menu at its end. A checked one goes last of all.
class ButtonRow final : public QWidget {
    Q_OBJECT
public:
    /// The buttons stand at the left. With a `lead`, such as a title, they stand at the right, and it takes the rest.
    explicit ButtonRow(QWidget* lead = nullptr);

    /// Its owner may still hide or rename it.
    void add(QAbstractButton* button);
    /// The buttons are deleted later, so one of them may be the caller.
    void clear();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    struct Entry {
        QAbstractButton* button;
        QWidget* holder; ///< It is hidden for want of room, so that the button's own visibility stays its owner's.
    };

    std::vector<Entry> wanted() const;
    void refresh();
    void arrange();
    void fillMenu(QMenu& menu);

    QWidget* lead_;
    QToolButton* more_;
    std::vector<Entry> entries_;
};

} // namespace numascape::ui
