#include "ui/commands/files/refresher.h"

#include "core/planning/changes/refresh.h"
#include "core/planning/money/price_edits.h"
#include "core/text/words.h"
#include "ui/commands/files/messages.h"

#include <QSettings>

#include <utility>

namespace numascape::ui {
namespace {

/// By the scenario's path. It is not in the file, so that nobody else's file chooses which cluster is read.
constexpr auto contextsKey = "contextsOfScenarios";

} // namespace

Refresher::Refresher(Document& document, QWidget& window) : QObject(&window), document_(document), window_(window) {
    connect(&replaying_, &Task::failed, this, [this](const QString& why) {
        openMessage(window_, text::say(phrase("files", "Nothing was refreshed.")), why);
    });
    connect(&document, &Document::scenarioChanged, &replaying_, &Task::cancel);
    connect(&document, &Document::opened, this, [this] {
        context_ = QSettings().value(contextsKey).toMap().value(document_.savePath()).toString();
        Q_EMIT contextChanged();
    });
}

void Refresher::refreshWith(const Scenario& fresh, const QString& title,
                            const std::function<void(const Report&)>& done) {
    struct Outcome {
        Scenario scenario;
        Report report;
        bool sameCluster = true;
    };
    replaying_.start(
        [scenario = document_.scenario(), fresh](Progress& progress) {
            RefreshAnswer answer = refresh(scenario, *fresh.start, progress);
            answer.scenario.prices = withPrices(scenario.prices, fresh.prices);
            return Outcome{answer.scenario, reportOf(answer), answer.sameCluster};
        },
        [this, title, done](const Outcome& outcome) {
            const auto apply = [this, title, done, outcome] {
                document_.replace(outcome.scenario,
                                  text::say(phrase("files", "Refresh from %1").with(title.toStdString())));
                done(outcome.report);
            };
            if (outcome.sameCluster)
                return apply();
            QMessageBox* box = openMessage(
                window_, text::say(phrase("refresh", "This looks like another cluster, or only a part of this one.")),
                text::say(phrase("files", "%1 would replace all nodes and pods that were read before.")
                              .with(title.toStdString())));
            addButton(*box, text::say(phrase("files", "Refresh anyway")), QMessageBox::DestructiveRole, apply);
            box->addButton(QMessageBox::Cancel);
        });
    replaying_.blockWhileBusy(window_, text::say(phrase("files", "Applying your changes again…")));
}

void Refresher::setContext(const QString& name) {
    context_ = name;
    rememberContext();
    Q_EMIT contextChanged();
}

void Refresher::rememberContext() const {
    QSettings settings;
    QVariantMap contexts = settings.value(contextsKey).toMap();
    const QString& path = document_.savePath();
    if (path.isEmpty() || contexts.value(path).toString() == context_)
        return;
    if (context_.isEmpty())
        contexts.remove(path);
    else
        contexts[path] = context_;
    settings.setValue(contextsKey, contexts);
}

} // namespace numascape::ui
