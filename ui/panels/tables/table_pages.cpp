#include "ui/panels/tables/table_pages.h"

#include "core/model/ranges.h"
#include "core/planning/score_gap.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/document/fleet.h"
#include "ui/base/widgets/when_shown.h"
#include "ui/panels/tables/cluster_tables.h"
#include "ui/panels/tables/table_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QScopedValueRollback>
#include <QTableView>

namespace numascape::ui {
namespace {

class TablePage final : public QWidget {
public:
    enum class Rows { Verdicts, Nodes, Pods };

    TablePage(Document& document, PodDrag& drag, Rows rows, QString id, const Phrase& title, Phrase hint,
              QList<QAction*> rowActions = {})
        : drag_(drag), document_(document), rows_(rows), id_(std::move(id)), hint_(std::move(hint)),
          rowActions_(std::move(rowActions)) {
        setWindowTitle(text::say(title));
        auto* refresher = new WhenShown(*this, [this] { refresh(); });
        connect(&document_, &Document::selectionChanged, refresher, &WhenShown::request);
        connect(&document_, &Document::mapOptionsChanged, refresher, &WhenShown::request);
        connect(&document_.fleet(), &Fleet::changed, refresher, &WhenShown::request);
    }

private:
    void build() {
        panel_ = new TablePanel(id_);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 0);
        column->addWidget(panel_);
        setFocusProxy(panel_);
        if (!rowActions_.isEmpty()) {
            auto* separator = new QAction(this);
            separator->setSeparator(true);
            panel_->view().insertActions(panel_->view().actions().front(), rowActions_ + QList{separator});
        }
        connect(panel_, &TablePanel::loaded, this, &TablePage::followSelection);
        connect(panel_, &TablePanel::rowChosen, this, &TablePage::choose);
        if (rows_ == Rows::Pods)
            connect(panel_, &TablePanel::rowDragged, this, [this](Symbol /*node*/, Symbol pod) {
                if (const auto found = document_.cluster()->findPod(pod))
                    drag_.start(found->pod);
            });
    }

    void refresh() {
        if (!panel_)
            build();
        const MapOptions& options = document_.mapOptions();
        const Shown wanted{document_.fleet().now(), rows_ == Rows::Verdicts ? document_.judgement() : nullptr,
                           options.nodeFilter, options.namespaceName};
        if (std::exchange(shown_, wanted) == wanted)
            return followSelection();
        panel_->load([rows = rows_, wanted, options] {
            return rows == Rows::Verdicts ? verdictTable(wanted.judgement, options)
                   : rows == Rows::Nodes  ? nodeTable(wanted.census, options)
                                          : podTable(wanted.census, options);
        });
        if (rows_ == Rows::Verdicts)
            setWindowTitle(text::say(
                wanted.judgement ? phrase("tables", "Verdicts for %1").with(text::shortPodName(wanted.judgement->pod))
                                 : phrase("tables", "Verdicts")));
        setStatusTip(text::say(rows_ == Rows::Verdicts || options.namespaceName.empty()
                                   ? hint_
                                   : phrase("tables", "only the pods of namespace %1").with(options.namespaceName)));
        panel_->view().setAccessibleName(windowTitle());
    }

    /// Several rows are a selection of the fleet's. One row leaves the selected pod alone, to be tried on that node.
    void chooseNodes(Symbol last) {
        NodeNames names = setOf(panel_->selection(), &TableSource::Subject::node);
        const QScopedValueRollback guard(choosing_, true);
        document_.selectNode(names.contains(last) || names.empty() ? last : *names.begin());
        if (names.size() > 1 || !document_.pod())
            document_.fleet().select(std::move(names));
    }

    void choose(Symbol node, Symbol pod) {
        if (rows_ == Rows::Nodes)
            return chooseNodes(node);
        if (const auto found = pod.empty() ? std::nullopt : document_.cluster()->findPod(pod))
            document_.selectPod(found->pod);
        else
            document_.selectNode(node);
        compareSelectedNodes();
    }

    void followSelection() {
        const Symbol pod = document_.pod() ? document_.pod()->key : Symbol();
        const Symbol node = document_.node() ? document_.node()->name() : Symbol();
        const auto* names = document_.fleet().selected<NodeNames>();
        if (choosing_)
            return;
        if (rows_ == Rows::Nodes && pod.empty() && names && names->size() > 1 && names->contains(node))
            return panel_->selectAll([names](const TableSource::Subject& row) { return names->contains(row.node); });
        if (rows_ == Rows::Nodes && panel_->selection().size() > 1)
            panel_->selectAll([](const TableSource::Subject& /*row*/) { return false; });
        panel_->select(
            [&](const TableSource::Subject& row) { return rows_ == Rows::Pods ? row.pod == pod : row.node == node; });
        compareSelectedNodes();
    }

    void compareSelectedNodes() {
        if (!shown_.judgement || panel_->busy())
            return;
        const std::vector<TableSource::Subject> pair = panel_->selection();
        const auto indexOf = [&](std::size_t which) {
            return shown_.census->cluster()->indexOf(pair[which].node).value();
        };
        panel_->setRemark(pair.size() == 2 ? text::say(compareScores(*shown_.judgement, indexOf(0), indexOf(1)))
                                           : QString());
    }

    /// All that the rows depend on.
    struct Shown {
        CensusPtr census;
        std::shared_ptr<const Judgement> judgement;
        Selector nodeFilter;
        Symbol namespaceName;
        bool operator==(const Shown&) const = default;
    };

    PodDrag& drag_;
    Document& document_;
    Rows rows_;
    QString id_;
    Phrase hint_;
    QList<QAction*> rowActions_;
    bool choosing_ = false;
    TablePanel* panel_ = nullptr;
    Shown shown_;
};

} // namespace

QWidget* makeVerdictsPage(Document& document, PodDrag& drag) {
    return new TablePage(document, drag, TablePage::Rows::Verdicts, "verdicts", phrase("tables", "Verdicts"),
                         phrase("tables", "filters and scores for every node"));
}

QWidget* makeNodesPage(Document& document, PodDrag& drag, const QList<QAction*>& nodeActions) {
    return new TablePage(document, drag, TablePage::Rows::Nodes, "nodes", phrase("pages", "Nodes"),
                         phrase("tables", "as kubectl describe node counts them"), nodeActions);
}

QWidget* makePodsPage(Document& document, PodDrag& drag) {
    return new TablePage(document, drag, TablePage::Rows::Pods, "pods", phrase("column", "Pods"),
                         phrase("tables", "drag a row onto a node to place or move the pod"));
}

} // namespace numascape::ui
