#pragma once

#include "core/io/file_stamp.h"
#include "ui/base/document/document.h"
#include "ui/base/widgets/task.h"

namespace numascape::ui {

/// Saves the scenario, and stands between unsaved work and whatever would discard it, closing the window included.
class Saver : public QObject {
    Q_OBJECT
public:
    /// What is saved in place of the scenario, such as a student's answers.
    struct Substitute {
        Phrase title;    ///< Of the file dialog.
        Phrase question; ///< Asked before it is discarded.
        QString suggestedName;
        std::function<QByteArray()> bytes; ///< May throw InputError.
    };

    Saver(Document& document, QWidget& window);

    /// Each calls `then` only once the file is written.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    void saveTo(const QString& path, const std::function<void()>& then = {});
    /// Calls `proceed` at once if nothing is unsaved, else after the user has saved or given it up.
    void whenSafe(const std::function<void()>& proceed);

    /// A file that was imported, or that lies in an imported folder, is never written over.
    void protect(const QString& path);
    /// Records which version of its file the document was read from, so that Save can tell when that has changed.
    void setStamp(const io::FileStamp& stamp) { stamp_ = stamp; }
    void setSubstitute(std::optional<Substitute> wanted) { substitute_ = std::move(wanted); }

Q_SIGNALS:
    void saved(const QString& path);

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    enum class Checks { All, None };

    void write(const QString& path, Checks checks, const std::function<void()>& then);
    void tellFailure(const QString& why);
    void askBeforeOverwriting(const QString& path, const Phrase& headline, const Phrase& loss,
                              const std::function<void()>& then);

    QWidget& window_;
    Document& document_;
    Task writing_;
    io::FileStamp stamp_;
    std::optional<Substitute> substitute_;
    bool mayClose_ = false;
};

} // namespace numascape::ui
