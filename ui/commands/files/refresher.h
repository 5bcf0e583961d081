#pragma once

#include "core/planning/questions/report.h"
#include "ui/base/document/document.h"
#include "ui/base/widgets/task.h"

#include <functional>

namespace numascape::ui {

/// Gives the document a new baseline under the same knowledge and changes, and knows which context it was read from.
class Refresher : public QObject {
    Q_OBJECT
public:
    Refresher(Document& document, QWidget& window);

    /// As one undo step, worked out off the GUI thread. It asks first if `fresh` looks like another cluster.
    void refreshWith(const Scenario& fresh, const QString& title, const std::function<void(const Report&)>& done);

    /// Empty unless the scenario was read from a live cluster.
    const QString& context() const { return context_; }
    void setContext(const QString& name);
    /// Call it when the scenario has been saved.
    void rememberContext() const;

Q_SIGNALS:
    void contextChanged();

private:
    Document& document_;
    QWidget& window_;
    Task replaying_;
    QString context_;
};

} // namespace numascape::ui
