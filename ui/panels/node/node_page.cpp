#include "ui/panels/node/node_page.h"

#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/when_shown.h"

#include <QAction>
#include <QPushButton>
#include <QVBoxLayout>

namespace numascape::ui {

NodePage::NodePage(Document& document, PodDrag& drag, QAction& assumeHardware, QAction& pinPool)
    : view(new NodeView(document, drag)) {
    auto* assume = new QPushButton(assumeHardware.iconText());
    assume->setObjectName(QStringLiteral("assumeHardware"));
    setRole(*assume, "primary");
    auto* pin = new QPushButton(pinPool.iconText());
    pin->setObjectName(QStringLiteral("pinPool"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(view, 1);
    column->addWidget(assume, 0, Qt::AlignLeft);
    column->addWidget(pin, 0, Qt::AlignLeft);
    setFocusProxy(view);

    for (const auto& [button, action] : {std::pair{assume, &assumeHardware}, std::pair{pin, &pinPool}})
        connect(button, &QPushButton::clicked, this, [this, wanted = action] {
            view->setFocus(); // the button is about to be hidden
            wanted->trigger();
        });
    const auto refresh = [this, &document, &pinPool, assume, pin] {
        const NodePtr node = document.node();
        assume->setVisible(node && !node->topology());
        pin->setVisible(node && node->topology() && node->spec->machine->settingsAssumed() && pinPool.isEnabled());
        view->refresh();
        setWindowTitle(view->picture().title());
        setStatusTip(view->picture().subtitle());
    };
    connect(&document, &Document::selectionChanged, new WhenShown(*this, refresh), &WhenShown::request);
}

} // namespace numascape::ui
