#include "ui/commands/files/importer.h"

#include "core/io/live/live_cluster.h"
#include "core/io/prices/price_table.h"
#include "core/model/ranges.h"
#include "core/planning/changes/measured_use.h"
#include "core/planning/changes/refresh.h"
#include "core/planning/money/price_edits.h"
#include "core/text/words.h"
#include "ui/base/document/fleet.h"
#include "ui/base/document/opening.h"
#include "ui/base/widgets/notice.h"
#include "ui/commands/files/examples.h"
#include "ui/commands/files/messages.h"
#include "ui/commands/files/pool_question.h"
#include "ui/commands/files/recovery.h"
#include "ui/commands/files/refresher.h"
#include "ui/commands/files/saver.h"

#include <QAction>
#include <QDir>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>

#include <mutex>

namespace numascape::ui {

struct Importer::Result {
    QString title;
    Input input; ///< Its sources are kept only while a pool has to be chosen for them.
    QStringList paths;
    io::Loaded loaded;   ///< Its scenario is ready to show.
    io::FileStamp stamp; ///< Of the first path, from before it was read.
    bool adds = false;
    Prepared prepared; ///< Empty if the import adds to the open scenario.
    bool refreshes = false;
    std::vector<io::Source> early;  ///< All the sources so far, while the user has brought no node.
    bool madeNode = false;          ///< As in `EarlyFiles`.
    bool keepsAll = false;          ///< It replaces the open scenario, but holds all that was in it.
    std::optional<io::Loaded> dump; ///< The input by itself, if it could be the open scenario's new baseline.
};

namespace {

/// Reads the sources alone or on top of `open`, whichever suits them. Gives whether they add to it.
bool loadSuitably(io::Loaded& loaded, std::span<const io::Source> sources, const io::Destination& destination,
                  const Scenario& open, bool ratherAdd, Progress& progress) {
    const ClusterPtr& base = open.current();
    if (!destination.nodes && (!ratherAdd || base->nodes.empty())) {
        loaded = io::load(sources, progress, nullptr, destination);
        if (loaded.savedScenario || !loaded.scenario.current()->nodes.empty() ||
            (base->nodes.empty() && base->pending->empty()))
            return false;
    }
    loaded = io::load(sources, progress, base, destination);
    // Use and prices are facts about every state, and no change.
    const MeasuredUsePtr use = loaded.scenario.current()->catalog->use;
    Scenario extended = withUse(open, use);
    if (Moment moment = imported(*base, loaded.scenario.current());
        (use == base->catalog->use && loaded.scenario.prices == Prices()) || !moment.steps->empty())
        extended.record(std::move(moment));
    extended.prices = withPrices(open.prices, loaded.scenario.prices);
    loaded.scenario = std::move(extended);
    return true;
}

bool canBeReadAgain(const io::Source& source) {
    const QFileInfo file(source.name);
    return source.bytes || (source.name != "-" && (file.isFile() || file.isDir()));
}

/// A file that comes again counts once.
std::vector<io::Source> joined(std::vector<io::Source> earlier, std::span<const io::Source> later) {
    std::erase_if(earlier, [&](const io::Source& source) {
        return !source.bytes && std::ranges::count(later, source.name, &io::Source::name) > 0;
    });
    earlier.insert(earlier.end(), later.begin(), later.end());
    return earlier;
}

/// `together` is an input with the files that came before any node. Hardware alone may be meant for an example's pool.
bool takesPlaceOf(const Cluster& open, const io::Loaded& together, bool earlyHardware) {
    const std::vector<NodePtr>& nodes = together.scenario.current()->nodes;
    if (nodes.empty())
        return open.nodes.empty() && open.pending->empty();
    if (earlyHardware)
        return std::ranges::any_of(nodes, [](const NodePtr& node) { return !node->spec->statedAmounts().empty(); });
    return open.nodes.empty() || !together.unassigned.hardware;
}

/// The last lines that kubectl said, on their way from the worker to the window.
class KubectlLines {
public:
    void add(const QString& line) {
        const std::scoped_lock lock(mutex_);
        lines_ += line.left(longestLine);
        if (lines_.size() > mostLines)
            lines_.removeFirst();
        changed_ = true;
    }
    QString ifChanged() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(changed_, false) ? lines_.join('\n') : QString();
    }

private:
    static constexpr qsizetype mostLines = 8;
    static constexpr qsizetype longestLine = 2000;

    std::mutex mutex_;
    QStringList lines_;
    bool changed_ = false;
};

/// Whoever gives a pool its hardware or settings wants to see one of its nodes.
void showDestination(Document& document, const io::Destination& destination) {
    if (!destination.nodes || destination.nodes->contains(document.node()->name()))
        return;
    const Symbol name = destination.nodes->empty() ? Symbol(destination.name) : *destination.nodes->begin();
    if (document.cluster()->indexOf(name))
        document.selectNode(name);
}

/// `loaded` is the input on top of `open` if it `adds`, and otherwise by itself.
std::optional<io::Loaded> asDumpOf(const Scenario& open, const io::Loaded& loaded, bool adds,
                                   std::span<const io::Source> sources, Progress& progress) {
    const Cluster& before = *open.current();
    const Cluster& after = *loaded.scenario.current();
    if (before.nodes.empty() || loaded.savedScenario || loaded.timeline || !(adds || isFleet(after)))
        return std::nullopt;
    // Reading it once more pays only where it has touched most nodes.
    const auto touched =
        std::ranges::count_if(after.nodes, [&](const NodePtr& node) { return before.findNode(node->name()) != node; });
    if (adds && (2 * touched <= std::ssize(before.nodes) || !std::ranges::all_of(sources, canBeReadAgain)))
        return std::nullopt;
    io::Loaded alone = adds ? io::load(sources, progress) : loaded;
    if (alone.savedScenario || !alone.scenario.moments.empty() || !isDumpOf(*alone.scenario.start, open))
        return std::nullopt;
    return alone;
}

/// Whoever brings a pod wants to see where it fits. New pods join the queue at its end.
std::optional<Pod> firstNewPod(const Cluster& before, const Cluster& after) {
    if (after.pending->size() <= before.pending->size())
        return std::nullopt;
    return (*after.pending)[before.pending->size()];
}

} // namespace

Importer::Importer(Document& document, QWidget& window, Saver& saver, Recovery& recovery, QAction& assumeHardware)
    : QObject(&window), window_(window), document_(document), saver_(saver), recovery_(recovery),
      assumeHardware_(assumeHardware), notice_(new Notice), refresher_(new Refresher(document, window)) {
    window.setAcceptDrops(true);
    window.installEventFilter(this);
    // It stays while changes are made, or every panel would jump under the pointer at the first.
    connect(&document_, &Document::opened, notice_, &QWidget::hide);
    connect(&document_.undoStack(), &QUndoStack::indexChanged, notice_, [this](int index) {
        if (index < noticedAt_)
            notice_->hide();
    });
    connect(&assumeHardware_, &QAction::triggered, notice_, &QWidget::hide);
    connect(&saver, &Saver::saved, refresher_, &Refresher::rememberContext);
    connect(&reading_, &Task::failed, this, [this](const QString& why) {
        openMessage(window_, text::say(phrase("files", "Nothing was imported.")), why);
    });
}

void Importer::importFiles(const QStringList& paths, Intent intent) {
    import(mapped(paths, [](const QString& path) { return io::Source{path}; }), intent);
}

void Importer::import(std::vector<io::Source> sources, Intent intent) {
    QString title = QFileInfo(QDir::cleanPath(sources.front().name)).fileName();
    if (sources.size() > 1)
        title = text::say(phrase("files", "%1 and %2 more").with(title.toStdString(), sources.size() - 1));
    start(title, intent, [all = std::move(sources)](Progress& /*progress*/) { return Input{all}; });
}

void Importer::importData(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    if (!paths.isEmpty())
        importFiles(paths, Intent::Add);
    else if (io::looksLikePriceTable(data.text().left(4096).toStdString()))
        Q_EMIT priceTablePasted(data.text());
    else if (!data.text().trimmed().isEmpty())
        start(text::say(phrase("files", "pasted text")), Intent::Add,
              [bytes = data.text().toUtf8()](Progress& /*progress*/) {
                  return Input{{{"pasted", bytes}}, {}, io::Destination::forPastedText()};
              });
    else
        document_.announce(text::say(phrase("files", "The clipboard holds no text or file.")));
}

void Importer::importContext(const QString& context, Intent intent) {
    const auto said = std::make_shared<KubectlLines>();
    start(context, intent, [context, said](Progress& progress) {
        io::LiveCluster live = io::readLiveCluster(context, progress, [&](const QString& line) { said->add(line); });
        return Input{std::move(live.sources), std::move(live.gaps), {}, context};
    });
    auto* untilRead = new QObject(this);
    connect(&reading_, &Task::busyChanged, untilRead, &QObject::deleteLater);
    connect(&reading_, &Task::progressed, untilRead, [this, said] {
        if (const QString lines = said->ifChanged(); !lines.isEmpty())
            Q_EMIT reading_.detailChanged(text::say(phrase("files", "kubectl says:\n%1").with(lines.toStdString())));
    });
}

void Importer::importHistory(const io::PrometheusQuery& query) {
    start(QStringLiteral("Prometheus"), Intent::Add,
          [query](Progress& progress) { return Input{{io::readPrometheus(query, progress)}}; });
}

void Importer::importExample(const Example& example) {
    openExample(document_, example);
    example_ = document_.scenario().start;
}

void Importer::start(const QString& title, Intent intent, std::function<Input(Progress&)> fetch) {
    const bool untouchedExample = document_.scenario().start == example_ && document_.undoStack().count() == 0;
    const bool continuesEarly = !early_.sources.empty() && early_.state == document_.cluster();
    reading_.start(
        [title, getInput = std::move(fetch), open = document_.scenario(), intent, untouchedExample,
         early = continuesEarly ? early_.sources : std::vector<io::Source>(),
         onlyEarly = continuesEarly && early_.undoIndex == document_.undoStack().index(),
         earlyHardware = continuesEarly && early_.madeNode,
         ratherAdd = intent == Intent::Add && !untouchedExample](Progress& progress) {
            const Input input = getInput(progress);
            auto result = std::make_shared<Result>(Result{title});
            for (const io::Source& source : input.sources)
                if (!source.bytes && source.name != "-")
                    result->paths << QFileInfo(source.name).absoluteFilePath();
            result->stamp = io::stampOf(result->paths.value(0));
            io::Loaded& loaded = result->loaded;
            result->refreshes = intent == Intent::Refresh;
            const bool joins = intent == Intent::Add && !early.empty() && !input.destination.nodes;
            const std::vector<io::Source> all = joined(early, input.sources);
            if (result->refreshes || joins)
                loaded = io::load(joins ? all : input.sources, progress, nullptr, input.destination);
            if (joins && takesPlaceOf(*open.current(), loaded, earlyHardware))
                result->keepsAll = onlyEarly;
            else if (!result->refreshes)
                result->adds = loadSuitably(loaded, input.sources, input.destination, open, ratherAdd, progress);
            result->madeNode = result->adds ? earlyHardware : loaded.unassigned.hardware;
            const bool hasOwnNodes = result->adds ? !(onlyEarly || untouchedExample)
                                                  : !loaded.scenario.current()->nodes.empty() && !result->madeNode;
            if (!hasOwnNodes && !loaded.savedScenario && std::ranges::all_of(all, canBeReadAgain))
                result->early = joins || result->adds ? all : input.sources;
            result->input.destination = input.destination;
            if (result->adds && !input.destination.nodes && loaded.unassigned.any() &&
                std::ranges::all_of(input.sources, canBeReadAgain))
                result->input = input;
            result->input.context = input.context;
            loaded.summary.notes.insert(loaded.summary.notes.begin(), input.notes.begin(), input.notes.end());
            if (result->refreshes)
                return result;
            if (!input.destination.nodes)
                result->dump = asDumpOf(open, loaded, result->adds, input.sources, progress);
            try {
                loaded.scenario = readyToShow(loaded);
            } catch (const InputError& error) {
                loaded.faults.push_back(error);
            }
            if (!result->adds)
                result->prepared = loaded.scenario;
            return result;
        },
        [this](const std::shared_ptr<Result>& result) {
            if (result->dump)
                offerRefresh(result);
            else if (!askForPool(*result))
                review(result);
        });
    reading_.blockWhileBusy(window_, text::say(phrase("files", "Reading %1…").with(title.toStdString())));
}

bool Importer::askForPool(const Result& result) {
    const ClusterPtr cluster = document_.cluster();
    if (result.input.sources.empty() || cluster->nodes.empty())
        return false;
    const auto readFor = [this, title = result.title, input = result.input](const io::Destination& destination) {
        start(title, Intent::Add,
              [input, destination](Progress& /*progress*/) { return Input{input.sources, input.notes, destination}; });
    };
    std::vector<PoolQuestion::Choice> choices = PoolQuestion::choicesFor(*cluster, result.loaded.unassigned);
    if (choices.size() == 1) {
        readFor(choices.front().destination);
        return true;
    }
    auto* question = new PoolQuestion(window_, std::move(choices), result.loaded.unassigned, document_.node()->name());
    connect(question, &QDialog::accepted, this, [question, readFor] { readFor(question->destination()); });
    question->open();
    return true;
}

void Importer::offerRefresh(const std::shared_ptr<Result>& result) {
    QMessageBox* box = openMessage(
        window_,
        text::say(phrase("files", "%1 is a whole dump of the cluster that is open.").with(result->title.toStdString())),
        text::say(
            phrase("files",
                   "Refresh replaces the nodes and pods with these, and keeps your changes, hardware and settings.")));
    addButton(*box, text::say(phrase("refresh", "Refresh")), QMessageBox::AcceptRole, [this, result] {
        result->loaded = *result->dump;
        result->refreshes = true;
        review(result);
    });
    addButton(*box, text::say(result->adds ? phrase("files", "Add it on top") : phrase("files", "Open it by itself")),
              QMessageBox::ActionRole, [this, result] { review(result); });
    box->addButton(QMessageBox::Cancel);
}

void Importer::review(const std::shared_ptr<Result>& result) {
    const auto proceed = [this, result] {
        if (result->refreshes)
            return refreshFrom(result);
        result->adds || result->keepsAll ? accept(*result) : saver_.whenSafe([this, result] { accept(*result); });
    };
    const io::Loaded& loaded = result->loaded;
    if (loaded.faults.empty())
        return proceed();
    const bool anyUsable = !loaded.summary.read.empty();
    QMessageBox* box = openMessage(
        window_,
        text::say((anyUsable ? phrase("files", "Part of %1 cannot be used.") : phrase("files", "%1 cannot be used."))
                      .with(result->title.toStdString())),
        faultsInBrief(loaded.faults));
    if (anyUsable)
        addButton(*box, text::say(phrase("files", "Load the rest")), QMessageBox::AcceptRole, proceed);
    box->addButton(anyUsable ? QMessageBox::Cancel : QMessageBox::Close);
}

void Importer::accept(Result& result) {
    const io::Loaded& loaded = result.loaded;
    // A file that was read only in part must not be saved over, or the rest of it would be lost.
    const bool ownFile = loaded.savedScenario && !result.adds && loaded.faults.empty() && result.paths.size() == 1;
    if (result.adds) {
        const ClusterPtr before = document_.cluster();
        document_.replace(loaded.scenario, text::say(phrase("files", "Import %1").with(result.title.toStdString())));
        if (const std::optional<Pod> added = firstNewPod(*before, *document_.cluster()))
            document_.selectPod(*added);
        showDestination(document_, result.input.destination);
    } else {
        present(document_, std::move(result.prepared), result.title, ownFile ? result.paths.front() : QString());
        saver_.setStamp(result.stamp);
        if (!result.input.context.isEmpty())
            refresher_->setContext(result.input.context);
    }
    early_ = result.early.empty() ? EarlyFiles()
                                  : EarlyFiles{std::move(result.early), document_.cluster(),
                                               document_.undoStack().index(), result.madeNode};
    if (!ownFile) {
        std::ranges::for_each(result.paths, [this](const QString& path) { saver_.protect(path); });
        showSummaryNotice(loaded.summary);
    }
    Q_EMIT filesRead(result.paths);
}

void Importer::refreshFrom(const std::shared_ptr<Result>& result) {
    const auto tell = [this, paths = result->paths, context = result->input.context,
                       summary = result->loaded.summary](const Report& report) {
        std::ranges::for_each(paths, [this](const QString& path) { saver_.protect(path); });
        if (!context.isEmpty())
            refresher_->setContext(context);
        noticedAt_ = document_.undoStack().index();
        notice_->say(
            text::say(phrase("files", "Refreshed: %1").with(report.headline.text)),
            {{text::say(phrase("files", "What moved…")), [this, report] { Q_EMIT reportWanted(report); }},
             {text::say(phrase("files", "What was read…")), [this, summary] { showSummary(window_, summary); }}});
    };
    refresher_->refreshWith(result->loaded.scenario, result->title, tell);
}

void Importer::showSummaryNotice(const io::ImportSummary& summary) {
    std::vector<Notice::Choice> choices{
        {text::say(phrase("files", "Details…")), [this, summary] { showSummary(window_, summary); }}};
    if (!std::ranges::all_of(document_.cluster()->nodes, &Node::topology))
        choices.push_back({assumeHardware_.iconText(), [this] { assumeHardware_.trigger(); }});
    noticedAt_ = document_.undoStack().index();
    notice_->say(summaryInBrief(summary), choices);
}

void Importer::recover(const QString& orphanPath) {
    reading_.start([orphanPath](Progress& progress) { return io::load(std::array{io::Source{orphanPath}}, progress); },
                   [this, orphanPath](const io::Loaded& loaded) {
                       if (!loaded.faults.empty())
                           return static_cast<void>(openMessage(window_,
                                                                text::say(phrase("files", "Nothing was imported.")),
                                                                faultsInBrief(loaded.faults)));
                       saver_.whenSafe([this, orphanPath, scenario = loaded.scenario] {
                           present(document_, scenario, text::say(phrase("files", "Recovered work")));
                           Q_EMIT recovered(orphanPath);
                           recovery_.adopt(orphanPath);
                       });
                   });
    reading_.blockWhileBusy(window_, text::say(phrase("files", "Reading %1…").with(phrase("files", "Recovered work"))));
}

bool Importer::eventFilter(QObject* /*window*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    if (!drop->mimeData()->hasUrls() && !drop->mimeData()->hasText())
        return false;
    // Never a move, which would let the file manager delete the file.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop)
        importData(*drop->mimeData());
    return true;
}

} // namespace numascape::ui
