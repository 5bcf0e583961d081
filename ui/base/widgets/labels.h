#pragma once

#include <QLabel>

class QButtonGroup;
class QToolButton;

/// Qt reads a label or a tooltip as HTML if it looks like HTML. These never do.
namespace numascape::ui {

/// `role` is one of those that Appearance lists.
QLabel* plainLabel(const QString& text, const char* role = "");
/// As `plainLabel`, wrapped and selectable.
QLabel* paragraphLabel(const QString& text, const char* role = "");
void setRole(QWidget& widget, const char* role);
/// For setToolTip and QToolTip: an optional heading over plain lines.
QString plainTip(const QString& heading, const QString& body = {});
/// For a menu item or a button, where an ampersand would otherwise vanish.
QString literalCaption(QString text);
/// A quiet button that looks like a link. Its text is elided where it is given too little room.
QToolButton* linkButton(const QString& text);
/// A link that triggers the action. Without a text, it shows the action's short one.
QToolButton* actionLink(QAction& action, const QString& text = {});
/// A button that looks like a tab, and joins `tabs` under that id.
QToolButton* tabButton(QButtonGroup& tabs, int id, const QString& text);

/// One line that gives way when there is no room, and then shows all of itself as a tooltip.
class ElidedLabel : public QLabel {
    Q_OBJECT
public:
    explicit ElidedLabel(const char* role = "", QWidget* parent = nullptr);
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace numascape::ui
