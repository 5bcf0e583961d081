#pragma once

#include <QPushButton>

class QLabel;

namespace numascape::ui {

/// A large button with a title over a quieter text, both of which wrap.
class Door final : public QPushButton {
public:
    enum class Size { Small, Large };

    Door(const QString& title, Size size);
    /// `role` is a label's.
    void setDetail(const QString& words, const char* role);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    QLabel* detail_;
};

} // namespace numascape::ui
