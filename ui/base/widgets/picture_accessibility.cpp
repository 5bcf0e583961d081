#include "ui/base/widgets/picture_accessibility.h"

#include "ui/base/widgets/picture_view.h"

#include <QAccessibleWidget>

#include <map>

namespace numascape::ui {
namespace {

class AccessiblePart final : public QAccessibleInterface {
public:
    AccessiblePart(PictureView& view, int index) : view_(view), index_(index) {}

    int index() const { return index_; }
    bool isValid() const override { return index_ < view_.partCount(); }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(&view_); }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name && isValid() ? view_.part(index_).name : QString();
    }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
    QRect rect() const override {
        return isValid() ? view_.toViewport(view_.part(index_).box).translated(view_.viewport()->mapToGlobal(QPoint()))
                         : QRect();
    }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    QAccessible::State state() const override {
        QAccessible::State flags;
        flags.focusable = true;
        flags.focused = view_.hasFocus() && view_.focusedPart() == index_;
        return flags;
    }

private:
    PictureView& view_;
    int index_;
};

class AccessiblePicture final : public QAccessibleWidget {
public:
    explicit AccessiblePicture(PictureView& view) : QAccessibleWidget(&view, QAccessible::List), view_(view) {}
    ~AccessiblePicture() override {
        for (const auto& [index, id] : parts_)
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return view_.partCount(); }
    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!parts_.contains(index))
            parts_[index] = QAccessible::registerAccessibleInterface(new AccessiblePart(view_, index));
        return QAccessible::accessibleInterface(parts_[index]);
    }
    int indexOfChild(const QAccessibleInterface* candidate) const override {
        const auto* part = dynamic_cast<const AccessiblePart*>(candidate);
        return part ? part->index() : -1;
    }
    QAccessibleInterface* focusChild() const override { return child(view_.focusedPart()); }

private:
    PictureView& view_;
    mutable std::map<int, QAccessible::Id> parts_;
};

QAccessibleInterface* accessiblePictureOf(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<PictureView*>(object);
    return view ? new AccessiblePicture(*view) : nullptr;
}

} // namespace

void makePicturesAccessible() {
    QAccessible::installFactory(accessiblePictureOf);
}

} // namespace numascape::ui
