#include "ui/commands/forms/type_field.h"

#include "core/io/hardware/instance_types.h"
#include "core/io/hardware/node_types.h"
#include "core/io/hardware/presets.h"
#include "core/model/pool.h"
#include "core/model/ranges.h"
#include "core/text/words.h"
#include "ui/base/document/document.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/widgets/name_search.h"
#include "ui/base/widgets/zoomed.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFocusEvent>

#include <algorithm>
#include <set>

namespace numascape::ui {
namespace {

std::vector<std::string> typeNamesFor(const Cluster& cluster) {
    std::set<std::string> names = setOf(io::instanceTypes(), &io::InstanceType::name);
    for (const io::Preset& preset : io::presets())
        names.insert(preset.instanceType.empty() ? preset.id : preset.instanceType);
    for (const NodePtr& node : cluster.nodes)
        names.insert(typeOf(*node->spec));
    return {names.begin(), names.end()};
}

/// Writes a type's size beside its name.
class TypeDelegate final : public ZoomedDelegate {
public:
    using ZoomedDelegate::ZoomedDelegate;

    void paintRow(QPainter& painter, const QRectF& row, QStyle::State state, const QModelIndex& index) const override {
        const Theme& theme = currentTheme();
        const QString name = index.data().toString();
        const QRectF line(8, 0, row.width() - 14, row.height());
        painter.fillRect(row, (state & QStyle::State_Selected) ? theme.selection : theme.card);
        drawName(painter, line, name, TextRole::Body, theme.text);
        if (const io::InstanceType* type = io::findInstanceType(name.toStdString()))
            drawLabel(painter, line.adjusted(widthOf(name, TextRole::Body) + 8, 0, 0, 0),
                      text::say(phrase("forms", "%n CPU(s) · %1", nullptr, type->cpus).with(Bytes{type->memory})),
                      TextRole::Small, theme.muted, Qt::AlignRight);
    }
    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, Appearance::instance().scaled(24)};
    }
};

} // namespace

TypeField::TypeField(const Document& document) : document_(document) {
    setObjectName("type");
    setPlaceholderText(text::say(phrase("forms", "such as %1").with(std::string("m7i.16xlarge"))));
    setAccessibleDescription(
        text::say(phrase("forms", "Type a part of a name. The nodes keep their labels, taints and settings.")));
    QCompleter& search = addNameSearch(*this, [this] { return typeNamesFor(*document_.cluster()); });
    search.popup()->setItemDelegate(new TypeDelegate(this));
    connect(&search, qOverload<const QString&>(&QCompleter::activated), this, &TypeField::chosen, Qt::QueuedConnection);
    connect(this, &QLineEdit::returnPressed, this, &TypeField::chosen, Qt::QueuedConnection);
}

step::NodeType TypeField::type() const {
    const std::string name = text().trimmed().toStdString();
    step::NodeType found = io::nodeTypeNamed(Symbol(name));
    if (!found.machine && std::ranges::none_of(document_.cluster()->nodes,
                                               [&](const NodePtr& node) { return typeOf(*node->spec) == name; }))
        throw InputError(phrase("forms", "Type a part of the instance type's name, and choose it from the list."));
    return found;
}

/// Queued, since the click that brings the focus would otherwise undo the selection.
void TypeField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason)
        QMetaObject::invokeMethod(this, &QLineEdit::selectAll, Qt::QueuedConnection);
}

} // namespace numascape::ui
