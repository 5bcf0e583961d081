#include "ui/panels/inspector/inspector.h"

#include "ui/base/document/fleet.h"
#include "ui/base/widgets/when_shown.h"
#include "ui/commands/forms/node_actions.h"
#include "ui/panels/inspector/pages.h"

#include <utility>

namespace numascape::ui {

Inspector::Inspector(Document& document, const FormActions& forms, QWidget* otherwise)
    : document_(document), forms_(forms) {
    addWidget(otherwise);
    auto* refresher = new WhenShown(*this, [this, otherwise] {
        InspectorPage* page = wantedPage();
        if (page)
            page->refresh();
        setCurrentWidget(page ? page : otherwise);
    });
    connect(&document.fleet(), &Fleet::selectionChanged, refresher, &WhenShown::request);
    connect(&document, &Document::selectionChanged, refresher, [&document, refresher, hadPod = false]() mutable {
        if (std::exchange(hadPod, document.pod().has_value()) != document.pod().has_value())
            refresher->request();
    });
}

InspectorPage* Inspector::wantedPage() {
    const auto made = [this](InspectorPage*& page, auto make, const auto&... more) {
        if (!page)
            addWidget(page = make(document_, more...));
        return page;
    };
    const Fleet& fleet = document_.fleet();
    if (fleet.selected<WorkloadId>())
        return made(workload_, makeWorkloadPage);
    if (fleet.selected<GroupId>())
        return made(group_, makeGroupPage);
    // With a pod selected, the map is about that pod.
    if (document_.pod())
        return nullptr;
    if (fleet.selected<PoolId>())
        return made(pool_, makePoolPage, forms_);
    return chosenNodes(document_).empty() ? nullptr : made(nodes_, makeChosenNodesPage, forms_);
}

void Inspector::takeFocus() {
    QWidget* page = currentWidget();
    for (QWidget* next = page->nextInFocusChain(); next != page; next = next->nextInFocusChain())
        if (page->isAncestorOf(next) && next->isVisible() && next->isEnabled() &&
            (next->focusPolicy() & Qt::TabFocus) != 0 && next->objectName() != "deselect")
            return next->setFocus(Qt::TabFocusReason);
}

} // namespace numascape::ui
