#pragma once

#include "ui/base/document/document.h"
#include "ui/base/widgets/task.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QVBoxLayout;

namespace numascape::ui {

struct ChangeTrial;

/// A form that changes the cluster. After every edit it tries the change on a copy, and shows what is wrong with it or
/// what it would do to running pods, so that nothing is applied unseen.
class ChangeDialog : public QDialog {
    Q_OBJECT
public:
    /// Whether the change has been tried and can be applied.
    bool ready() const { return outcome_.has_value(); }
    void accept() override;

protected:
    ChangeDialog(Document& document, QWidget& parent, const QString& title, const QString& verb);

    /// Throws InputError where the form cannot be used as it stands.
    virtual std::vector<Step> steps() const = 0;
    virtual void applied() {}
    /// Call it after every edit.
    void tryChange();
    void showFault(const QString& message);
    /// The steps take the place of that moment, if one is given, and are otherwise a new change.
    void setReplaced(std::optional<std::size_t> index) { replaced_ = index; }

    /// The state that the steps apply to.
    const ClusterPtr& base() const { return replaced_ ? document_.scenario().at(*replaced_) : document_.cluster(); }
    Document& document() const { return document_; }
    QVBoxLayout& fields() { return *fields_; }
    void showEvent(QShowEvent* event) override;

private:
    void showImpact(const ChangeTrial& trial);

    Document& document_;
    QVBoxLayout* fields_;
    QLabel* help_;
    QLabel* verdict_;
    QListWidget* affected_;
    QPushButton* apply_;
    Task trial_;
    std::optional<Moment> outcome_;
    std::optional<std::size_t> replaced_;
    bool acceptWhenReady_ = false;
};

} // namespace numascape::ui
