#pragma once

#include <QFrame>

#include <functional>

namespace numascape::ui {

class ButtonRow;
class ElidedLabel;

/// A line above the panels with a few things to do about it. It stays until it is closed.
class Notice : public QFrame {
    Q_OBJECT
public:
    struct Choice {
        QString text;
        std::function<void()> run;
    };

    Notice();
    void say(const QString& message, const std::vector<Choice>& choices);
    QString message() const;

Q_SIGNALS:
    /// By the user.
    void closed();

private:
    ElidedLabel* label_;
    ButtonRow* choices_;
};

} // namespace numascape::ui
