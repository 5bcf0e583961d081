#pragma once

#include "ui/base/document/document.h"
#include "ui/base/widgets/task.h"

namespace numascape::ui {

/// Saves the scenario, and stands between unsaved work and whatever would discard it, closing the window included.
class Saver : public QObject {
    Q_OBJECT
public:
    Saver(Document& document, QWidget& window);

    /// Each calls `then` only once the file is written.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    void saveTo(const QString& path, const std::function<void()>& then = {});
    /// Calls `proceed` at once if nothing is unsaved, else after the user has saved or given it up.
    void whenSafe(const std::function<void()>& proceed);

    /// A file that was imported is never written over.
    void protect(const QString& path);

Q_SIGNALS:
    void saved(const QString& path);

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    QWidget& window_;
    Document& document_;
    Task writing_;
    bool mayClose_ = false;
};

} // namespace numascape::ui
