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
    /// Makes each page when it is first wanted.
    InspectorPage* wantedPage();

    Document& document_;
    const FormActions& forms_;
    InspectorPage* workload_ = nullptr;
    InspectorPage* pool_ = nullptr;
    InspectorPage* nodes_ = nullptr;
    InspectorPage* group_ = nullptr;
};

} // namespace numascape::ui
