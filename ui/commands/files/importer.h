#pragma once

#include "core/io/load.h"
#include "ui/base/widgets/task.h"
#include "ui/window/workbench.h"

class QMimeData;

namespace numascape::ui {

class Notice;
class Saver;

/// Brings files, pasted text and live clusters into the document, off the GUI thread. Until an import has succeeded,
/// or the user has accepted its faults, the open scenario stays as it was.
class Importer : public QObject {
    Q_OBJECT
public:
    enum class Intent {
        Open, ///< In place of the open scenario, unless the input has no nodes and that has.
        Add,  ///< To the open scenario, unless that is an untouched example and the input has nodes.
    };

    Importer(Workbench& workbench, Saver& saver);

    void import(std::vector<io::Source> sources, Intent intent);
    void importFiles(const QStringList& paths, Intent intent);
    /// Dropped or pasted files or text.
    void importData(const QMimeData& data);
    void importContext(const QString& context);
    void recover(const QString& orphanPath);
    /// The open scenario is a built-in one, which an import may replace without asking.
    void markAsExample() { example_ = document_.scenario().start; }
    bool busy() const { return reading_.busy(); }

Q_SIGNALS:
    void filesRead(const QStringList& paths);

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    struct Result;
    struct Input {
        std::vector<io::Source> sources;
        std::vector<Phrase> notes;
    };

    void start(const QString& title, Intent intent, std::function<Input(Progress&)> fetch);
    void review(const std::shared_ptr<Result>& result);
    void accept(Result& result);
    void showSummaryNotice(const io::ImportSummary& summary);

    Workbench& workbench_;
    Document& document_;
    Saver& saver_;
    Notice* notice_;
    Task reading_;
    ClusterPtr example_;
};

} // namespace numascape::ui
