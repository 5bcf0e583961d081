#pragma once

#include "ui/base/widgets/card.h"
#include "ui/commands/forms/form_actions.h"
#include "ui/panels/pods/pod_list.h"

namespace numascape::ui {

/// The card around the list of pods. A running pod that is dropped on it is taken off its node.
class PodsPanel : public Card {
public:
    PodsPanel(Document& document, PodDrag& drag, const FormActions& forms);

    PodList* const list;
};

} // namespace numascape::ui
