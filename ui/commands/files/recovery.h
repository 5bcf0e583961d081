#pragma once

#include "ui/base/document/document.h"
#include "ui/base/widgets/task.h"

#include <QLockFile>

#include <mutex>

namespace numascape::ui {

/// Keeps a copy of a document's unsaved work, and removes it once that is saved or given up. A copy whose lock is
/// stale was left by a program that did not end well.
class Recovery : public QObject {
    Q_OBJECT
public:
    explicit Recovery(Document& document);
    ~Recovery() override;

    /// The newest copy that no running program owns; empty if there is none.
    static QString orphan();
    /// Takes over an orphan whose work is now the document's, so that the work is never without a copy.
    void adopt(const QString& orphanPath);
    const QString& path() const { return path_; }

    /// Whenever `content` gives some, the copy holds that in place of the scenario. It may throw InputError.
    void setSubstitute(std::function<std::optional<QByteArray>()> content) { substitute_ = std::move(content); }

private:
    void tellFailure(const QString& why);
    void write();
    void discard();

    Document& document_;
    std::function<std::optional<QByteArray>()> substitute_;
    QString path_;
    QLockFile lock_;
    QTimer delay_;
    Task writing_;
    std::shared_ptr<std::mutex> fileInUse_ = std::make_shared<std::mutex>();
};

} // namespace numascape::ui
