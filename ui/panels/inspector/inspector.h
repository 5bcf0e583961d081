#pragma once

#include <QStackedWidget>

namespace numascape::ui {

class Document;
class InspectorPage;
struct FormActions;

/// Shows what is selected in the fleet, with the ways to change it.
class Inspector final : public QStackedWidget {
    Q_OBJECT
public:
    /// `otherwise` is shown while nothing is selected.
    Inspector(Document& document, const FormActions& forms, QWidget* otherwise);

    bool inspecting() const { return currentIndex() > 0; }
    /// Gives the keyboard to the first control of the page.
    void takeFocus();

private:
    InspectorPage* wantedPage() const;

    Document& document_;
    InspectorPage* workload_;
    InspectorPage* pool_;
    InspectorPage* nodes_;
    InspectorPage* group_;
};

} // namespace numascape::ui
