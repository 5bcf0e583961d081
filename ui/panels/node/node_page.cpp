#include "ui/panels/node/node_page.h"

#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/when_shown.h"

#include <QAction>
#include <QPushButton>
#include <QVBoxLayout>

namespace numascape::ui {

NodePage::NodePage(Document& document, PodDrag& drag, QAction& assumeHardware) : view(new NodeView(document, drag)) {
    auto* assume = new QPushButton(assumeHardware.iconText());
    assume->setObjectName(QStringLiteral("assumeHardware"));
    setRole(*assume, "primary");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(view, 1);
    column->addWidget(assume, 0, Qt::AlignLeft);
    setFocusProxy(view);

    connect(assume, &QPushButton::clicked, this, [this, &assumeHardware] {
        view->setFocus(); // the button is about to be hidden
        assumeHardware.trigger();
    });
    const auto refresh = [this, &document, assume] {
        assume->setVisible(document.node() && !document.node()->topology());
        view->refresh();
        setWindowTitle(view->picture().title());
        setStatusTip(view->picture().subtitle());
    };
    connect(&document, &Document::selectionChanged, new WhenShown(*this, refresh), &WhenShown::request);
}

} // namespace numascape::ui
