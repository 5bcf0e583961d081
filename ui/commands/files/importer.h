#pragma once

#include "core/io/live/prometheus.h"
#include "core/planning/questions/report.h"
#include "ui/base/document/document.h"
#include "ui/base/widgets/task.h"

class QAction;
class QMimeData;

namespace numascape::ui {

class Notice;
class Recovery;
class Refresher;
class Saver;
struct Example;

/// Brings files, pasted text and live clusters into the document, off the GUI thread. Until an import has succeeded,
/// or the user has accepted its faults, the open scenario stays as it was.
class Importer : public QObject {
    Q_OBJECT
public:
    enum class Intent {
        Open,    ///< Replace the open scenario. An input without nodes is added to it instead.
        Add,     ///< Add to the open scenario. An input with nodes replaces an untouched example instead.
        Refresh, ///< Replace its baseline. The other two offer that for a whole dump of its cluster.
    };

    /// Takes files that are dropped on `window`. After an import with unknown hardware, it offers `assumeHardware`.
    Importer(Document& document, QWidget& window, Saver& saver, Recovery& recovery, QAction& assumeHardware);

    /// Says what was imported. It is hidden until then.
    Notice* notice() const { return notice_; }
    const Refresher& refresher() const { return *refresher_; }

    void import(std::vector<io::Source> sources, Intent intent);
    void importFiles(const QStringList& paths, Intent intent);
    /// Dropped or pasted files or text.
    void importData(const QMimeData& data);
    void importContext(const QString& context, Intent intent = Intent::Open);
    void importHistory(const io::PrometheusQuery& query);
    void recover(const QString& orphanPath);
    /// Opens a built-in scenario. Until the user changes it, an import may replace it without asking.
    void importExample(const Example& example);
    bool busy() const { return reading_.busy(); }

Q_SIGNALS:
    void filesRead(const QStringList& paths);
    /// Its cluster is open, and the file is still there.
    void recovered(const QString& path);
    void priceTablePasted(const QString& table);
    /// The user wants to see all that a refresh has to say.
    void reportWanted(const numascape::Report& report);

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    struct Result;
    struct Input {
        std::vector<io::Source> sources;
        std::vector<Phrase> notes;
        io::Destination destination;
        QString context; ///< Of a live cluster.
    };

    /// The files that were added to nothing, or to an untouched example. Settings, CSINodes and DaemonSets are about
    /// nodes that are yet to come, so these files are read again with the first that brings some.
    struct EarlyFiles {
        std::vector<io::Source> sources;
        ClusterPtr state; ///< What they add up to.
        int undoIndex = 0;
        bool madeNode = false; ///< A hardware file among them made a node of its own, for want of real ones.
    };

    void start(const QString& title, Intent intent, std::function<Input(Progress&)> fetch);
    /// Gives false if the input leaves no pool to be chosen.
    bool askForPool(const Result& result);
    void offerRefresh(const std::shared_ptr<Result>& result);
    void review(const std::shared_ptr<Result>& result);
    void accept(Result& result);
    void refreshFrom(const std::shared_ptr<Result>& result);
    void showSummaryNotice(const io::ImportSummary& summary);

    QWidget& window_;
    Document& document_;
    Saver& saver_;
    Recovery& recovery_;
    QAction& assumeHardware_;
    Notice* notice_;
    int noticedAt_ = 0; ///< The undo step that the notice is about.
    Refresher* refresher_;
    Task reading_;
    ClusterPtr example_;
    EarlyFiles early_;
};

} // namespace numascape::ui
