#pragma once

#include <QFrame>

class QAbstractButton;
class QHBoxLayout;
class QVBoxLayout;

namespace numascape::ui {

class ButtonRow;
class ElidedLabel;

/// A panel of the window: a title, a quiet subtitle and some controls, over a body.
class Card : public QFrame {
    Q_OBJECT
public:
    explicit Card(QWidget* parent = nullptr);

    void setTitle(const QString& text);
    void setSubtitle(const QString& text);
    /// At the right end of the heading, or in a menu there while the card is too narrow.
    void addControl(QAbstractButton* control);
    void showControls(bool wanted);
    QVBoxLayout& body() { return *body_; }

protected:
    /// Gives the subtitle a line of its own, or takes it back into the heading.
    void setSubtitleBelow(bool below);

private:
    ElidedLabel* title_;
    ElidedLabel* subtitle_;
    QHBoxLayout* heading_;
    ButtonRow* controls_;
    QList<QAbstractButton*> buttons_;
    QVBoxLayout* body_;
};

} // namespace numascape::ui
