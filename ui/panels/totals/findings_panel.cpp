#include "core/planning/lookup.h"
#include "core/planning/sorting.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/document/document.h"
#include "ui/base/document/fleet.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/widgets/card.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/task.h"
#include "ui/base/widgets/zoomed.h"
#include "ui/panels/totals/totals_panels.h"

#include <QAction>
#include <QBoxLayout>
#include <QListWidget>
#include <QToolButton>

#include <array>
#include <map>
#include <tuple>
#include <unordered_map>

namespace numascape::ui {
namespace {

/// The findings of one kind about one workload, or about nodes.
struct Trouble {
    const Finding* first = nullptr;
    const Workload* workload = nullptr;
    std::int64_t pods = 0;
    NodeNames nodes;
};

struct Checked {
    CensusPtr census;
    std::shared_ptr<const CheckAnswer> answer;
    std::vector<Trouble> troubles; ///< Worst first. They point into the two above.
};

Checked checkFleet(const CensusPtr& census, Progress& progress) {
    constexpr std::size_t mostListed = 50;
    Checked checked{census, std::make_shared<const CheckAnswer>(ask(census->cluster(), CheckQuery{}, progress))};
    std::unordered_map<Symbol, const Workload*> workloadOfPod;
    for (const Finding& finding : checked.answer->findings)
        workloadOfPod.try_emplace(finding.pod);
    for (const Workload& workload : census->workloads())
        for (const Cluster::Located& at : workload.pods)
            if (const auto named = workloadOfPod.find(at.pod.key); named != workloadOfPod.end())
                named->second = &workload;

    std::map<std::tuple<Finding::Severity, Finding::Kind, std::string>, Trouble> alike;
    for (const Finding& finding : checked.answer->findings) {
        const Workload* workload = workloadOfPod.at(finding.pod);
        Trouble& trouble =
            alike
                .try_emplace({finding.severity, finding.kind, workload ? workload->key : finding.workload},
                             Trouble{&finding, workload})
                .first->second;
        trouble.pods += finding.pods;
        if (!finding.node.empty())
            trouble.nodes.insert(finding.node);
    }
    for (auto& [key, trouble] : alike)
        checked.troubles.push_back(std::move(trouble));
    sortKeepingTies(checked.troubles, [](const Trouble& trouble) {
        return std::tuple(trouble.first->severity, trouble.first->kind, -trouble.pods);
    });
    checked.troubles.resize(std::min(checked.troubles.size(), mostListed));
    return checked;
}

/// Whom it concerns, and where: "packet-upf · on 6 nodes".
QString concernOf(const Trouble& trouble, const Cluster& cluster) {
    const Finding& first = *trouble.first;
    QStringList parts;
    if (trouble.workload)
        parts << text::say(trouble.workload->id.name);
    else if (!first.workload.empty())
        parts << QString::fromStdString(first.workload).section(u'/', -1);
    if (trouble.nodes.size() == 1)
        parts << QString::fromStdString(text::shortNodeName(cluster, *trouble.nodes.begin()));
    else if (!trouble.nodes.empty())
        parts << text::say(phrase("summary", "%n node(s)", nullptr, std::ssize(trouble.nodes)));
    return parts.join(" · ");
}

class TroubleDelegate final : public ZoomedDelegate {
public:
    enum Role { ConcernRole = Qt::UserRole, SeverityRole };
    static constexpr int rowHeight = 38;

    using ZoomedDelegate::ZoomedDelegate;

    void paintRow(QPainter& painter, const QRectF& row, QStyle::State state, const QModelIndex& index) const override {
        const Theme& theme = currentTheme();
        const QRectF box(0, 0, row.width(), rowHeight - 1);
        const QColor ink = std::array{theme.bad, theme.warning, theme.muted}[index.data(SeverityRole).toInt()];
        drawBox(painter, box, 6, (state & QStyle::State_MouseOver) ? theme.selection : theme.card,
                (state & QStyle::State_HasFocus) ? theme.accent : QColor());
        drawBox(painter, {4, 10, 17, 17}, 8.5, theme.tint(ink, 0.16));
        drawMark(painter, {7.5, 13.5, 10, 10}, ink == theme.bad ? Mark::Cross : Mark::Alert, ink);
        const QRectF line(29, 2, box.width() - 33, 18);
        drawLabel(painter, line, index.data().toString(), TextRole::Body, theme.text);
        drawName(painter, line.translated(0, 16), index.data(ConcernRole).toString(), TextRole::Small, theme.muted);
    }
    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, Appearance::instance().scaled(rowHeight)};
    }
};

class FindingsPanel final : public Card {
public:
    FindingsPanel(Document& document, QAction& listAll)
        : fleet_(document.fleet()), list_(new QListWidget), remark_(paragraphLabel({}, "muted")) {
        setTitle(text::say(phrase("findings", "What is wrong")));
        addControl(actionLink(listAll, text::say(phrase("findings", "Details"))));
        list_->setObjectName("findings");
        list_->setAccessibleName(accessibleName());
        list_->setItemDelegate(new TroubleDelegate(list_));
        list_->setMouseTracking(true);
        list_->viewport()->setAttribute(Qt::WA_Hover);
        list_->viewport()->setCursor(Qt::PointingHandCursor);
        remark_->setAlignment(Qt::AlignTop);
        body().addWidget(list_, 1);
        body().addWidget(remark_, 1);
        for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
            connect(list_, signal, this, [this](const QModelIndex& index) { open(checked_.troubles[index.row()]); });
        connect(&document, &Document::opened, this, [this] {
            present({});
            asked_ = nullptr;
            refresh();
        });
        for (const auto signal : {&Fleet::changed, &Fleet::shownChanged})
            connect(&fleet_, signal, this, &FindingsPanel::refresh);
        connect(&checking_, &Task::failed, this, [this](const QString& message) {
            present({});
            remark_->setText(message);
        });
        present({});
        refresh();
    }

private:
    void refresh() {
        if (asked_ == fleet_.now())
            return;
        checking_.cancel();
        asked_ = fleet_.shown() ? fleet_.now() : nullptr;
        if (asked_)
            checking_.start([census = asked_](Progress& progress) { return checkFleet(census, progress); },
                            [this](Checked checked) {
                                fleet_.setFindings(checked.answer);
                                present(std::move(checked));
                            });
    }

    void present(Checked checked) {
        list_->clear();
        checked_ = std::move(checked);
        for (const Trouble& trouble : checked_.troubles) {
            QString title = text::say(titleOf(trouble.first->kind));
            title.front() = title.front().toUpper();
            const QString concern = concernOf(trouble, *checked_.answer->cluster);
            auto* item = new QListWidgetItem(title, list_);
            item->setData(TroubleDelegate::ConcernRole, concern);
            item->setData(TroubleDelegate::SeverityRole, static_cast<int>(trouble.first->severity));
            item->setData(Qt::AccessibleTextRole, QString(title + ", " + concern));
            item->setToolTip(plainTip(concern, text::say(trouble.first->text)));
        }
        list_->setVisible(list_->count() > 0);
        remark_->setVisible(list_->count() == 0);
        if (list_->count() == 0)
            remark_->setText(text::say(checked_.answer ? reportOf(*checked_.answer).headline.text
                                                       : phrase("findings", "Checking…")));
    }

    void open(const Trouble& trouble) {
        const Finding& finding = *trouble.first;
        if (checked_.census->cluster() != fleet_.now()->cluster())
            return; // its pod may be gone; the list is about to be replaced
        if (finding.pod.empty())
            fleet_.openNode(finding.node);
        else
            fleet_.openPod(requirePod(*checked_.answer->cluster, finding.pod).pod, finding.node);
    }

    Fleet& fleet_;
    QListWidget* list_;
    QLabel* remark_;
    Task checking_;
    CensusPtr asked_;
    Checked checked_;
};

} // namespace

QWidget* makeFindingsPanel(Document& document, QAction& listAll) {
    return new FindingsPanel(document, listAll);
}

} // namespace numascape::ui
