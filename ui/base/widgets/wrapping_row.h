#pragma once

#include <QLayout>

#include <memory>
#include <vector>

namespace numascape::ui {

/// A row of widgets that goes on in another line where it is too narrow. Those that expand share what a line has left.
class WrappingRow final : public QLayout {
public:
    explicit WrappingRow(int gap, QWidget* parent = nullptr);

    /// The widget stays the last, at the right end of its line.
    void addTrailing(QWidget* widget);

    void addItem(QLayoutItem* item) override;
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;

    QSize sizeHint() const override;
    QSize minimumSize() const override;
    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    void setGeometry(const QRect& box) override;

private:
    struct Placed {
        QLayoutItem* item;
        QRectF box;
    };
    std::vector<Placed> flow(int width) const;

    std::vector<std::unique_ptr<QLayoutItem>> items_;
    const QLayoutItem* trailing_ = nullptr;
};

} // namespace numascape::ui
