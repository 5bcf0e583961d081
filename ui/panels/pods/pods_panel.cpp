#include "ui/panels/pods/pods_panel.h"

#include "core/text/words.h"
#include "ui/base/widgets/labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace numascape::ui {

PodsPanel::PodsPanel(Document& document, PodDrag& drag, const FormActions& forms) : list(new PodList(document, drag)) {
    setTitle(list->accessibleName());
    setFocusProxy(list);
    body().addWidget(list, 1);
    body().setContentsMargins(9, 7, 7, 7);
    addControl(actionLink(*forms.newPod, text::say(phrase("pods", "+ New pod"))));
    connect(list, &PodList::editRequested, forms.editPod, &QAction::trigger);
    drag.addTarget(*this, [](QPoint) { return Drop{Drop::Kind::Pending}; });
}

} // namespace numascape::ui
