#include "ui/panels/inspector/workload_use.h"

#include "core/planning/changes/measured_use.h"
#include "core/planning/load.h"
#include "core/text/words.h"
#include "ui/base/charts/use_chart.h"
#include "ui/base/document/fleet.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/picture_view.h"
#include "ui/base/widgets/zoomed.h"
#include "ui/commands/forms/changing.h"
#include "ui/panels/inspector/page_parts.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QKeyEvent>
#include <QToolButton>
#include <QToolTip>

#include <algorithm>
#include <memory>

namespace numascape::ui {

/// The pointer, or Left and Right, read off one point in time.
class UseChartView final : public PictureView {
public:
    UseChartView() {
        setObjectName("useChart");
        followZoom(*this, [this] { setFixedHeight(Appearance::instance().scaled(128)); });
    }

    void setChart(std::shared_ptr<UseChart> chart) {
        chart_ = std::move(chart);
        marked_ = -1;
        setPicture(chart_);
        setAccessibleName(chart_ ? chart_->title() : QString());
        setVisible(chart_ != nullptr);
    }

    int partCount() const override { return chart_ ? static_cast<int>(chart_->points()) : 0; }
    Part part(int index) const override {
        return {chart_->timeOf(index) + '\n' + chart_->figuresOf(index), chart_->columnOf(index)};
    }
    int focusedPart() const override { return marked_; }

protected:
    void pointerMoved(std::optional<QPointF> point) override {
        mark(point && chart_ ? static_cast<int>(chart_->pointAt(*point)) : -1);
    }
    QString tipAt(QPointF point) const override { return chart_ ? tipOf(chart_->pointAt(point)) : QString(); }

    void keyPressEvent(QKeyEvent* event) override {
        if (!chart_ || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
            return PictureView::keyPressEvent(event);
        const int last = partCount() - 1;
        mark(marked_ < 0 ? last : std::clamp(marked_ + (event->key() == Qt::Key_Left ? -1 : 1), 0, last));
        announceFocusedPart();
    }

private:
    QString tipOf(std::size_t point) const { return plainTip(chart_->timeOf(point), chart_->figuresOf(point)); }

    /// The figures come at once, and below the lines, which they would otherwise hide.
    void mark(int point) {
        if (std::exchange(marked_, point) == point || !chart_)
            return;
        chart_->mark(point < 0 ? std::nullopt : std::optional<std::size_t>(point));
        viewport()->update();
        if (point < 0)
            return QToolTip::hideText();
        QToolTip::showText(viewport()->mapToGlobal(toViewport(chart_->columnOf(point)).bottomLeft()), tipOf(point),
                           this);
    }

    std::shared_ptr<UseChart> chart_;
    int marked_ = -1;
};

WorkloadUsePart::WorkloadUsePart(Document& document)
    : document_(document), tabs_(new QButtonGroup(this)), figures_(paragraphLabel({})), chart_(new UseChartView),
      advice_(paragraphLabel({}, "muted")), try_(pageLink("tryRightsize", phrase("rightsize", "Try it"),
                                                          [this] { addChange(document_, *window(), steps_); })) {
    setObjectName("workloadUse");
    figures_->setObjectName("useFigures");
    advice_->setObjectName("useAdvice");
    auto* heading = new QHBoxLayout;
    heading->setSpacing(2);
    heading->addWidget(plainLabel(text::say(phrase("use", "Use")), "strong"), 1);
    for (int id = 0; const Phrase& title : {resource::title(resource::cpu), phrase("node", "Memory")}) {
        QToolButton* tab = tabButton(*tabs_, id, text::say(title));
        tab->setObjectName(id++ == 0 ? "cpuUse" : "memoryUse");
        heading->addWidget(tab);
    }
    tabs_->button(0)->setChecked(true);
    connect(tabs_, &QButtonGroup::idClicked, this, [this] { showFigures(); });
    auto* offer = new QHBoxLayout;
    offer->addWidget(advice_, 1);
    offer->addWidget(try_, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(heading);
    column->addWidget(figures_);
    column->addWidget(chart_);
    column->addLayout(offer);
}

void WorkloadUsePart::showWorkload(const WorkloadId& id) {
    id_ = id;
    const Workload* workload = document_.cluster()->catalog->use ? document_.fleet().now()->findWorkload(id) : nullptr;
    setVisible(workload != nullptr);
    if (!workload)
        return;
    showFigures();
    showAdvice(*workload);
}

void WorkloadUsePart::showFigures() {
    const Catalog& catalog = *document_.cluster()->catalog;
    const Workload* workload = document_.fleet().now()->findWorkload(id_);
    if (!workload || !catalog.use)
        return;
    const Symbol name = tabs_->checkedId() == 0 ? resource::cpu : resource::memory;
    const std::int64_t request = workload->pods.front().pod.spec->request.get(name);
    const UseTotal total = useOf(*workload, catalog);
    const std::optional<std::int64_t> sum = total.of(name);
    Phrase line = phrase("use", "It was not measured.");
    if (sum) {
        const std::int64_t each = *sum / (total.measured + total.estimated);
        line = request > 0 ? phrase("use", "A pod uses %1 of its %2 (%3).")
                                 .with(resource::amount(name, each), resource::amount(name, request),
                                       requestedShare(each, request))
                           : phrase("use", "A pod uses %1, and requests nothing.").with(resource::amount(name, each));
    } else if (workload->running == 0) {
        line = phrase("use", "None of its pods runs.");
    }
    figures_->setText(text::say(line));
    figures_->setToolTip(plainTip({}, text::sayEach(explainUse(*catalog.use, total)).join('\n')));

    const auto measured = catalog.use->workloads.find(id_);
    UseCurve curve;
    if (measured != catalog.use->workloads.end())
        curve = name == resource::cpu ? measured->second.cpu : measured->second.memory;
    chart_->setChart(curve.mean.empty() ? nullptr : std::make_shared<UseChart>(*catalog.use, curve, name, request));
}

void WorkloadUsePart::showAdvice(const Workload& workload) {
    const Cluster& cluster = *document_.cluster();
    const Phrase source = sourceOf(*cluster.catalog->use);
    const auto result = resizingOf(cluster, workload, {});
    const auto* resizing = std::get_if<Resizing>(&result);
    steps_.clear();
    Phrase advice;
    if (!resizing) {
        advice = phrase("use", "No size is proposed: %1.").with(std::get<Phrase>(result));
    } else if (resizing->steps.empty()) {
        advice = phrase("use", "By %1, it is about the right size.").with(source);
    } else {
        steps_.assign(resizing->steps.begin(), resizing->steps.end());
        advice = phrase("use", "By %1, resizing it %2.").with(source, describeFreed(resizing->freed));
        QStringList lines;
        for (const auto& [name, cpu, memory] : resizing->containers)
            lines << text::say(phrase("use", "%1: CPU %2 → %3, memory %4 → %5")
                                   .with(name, Millicores{cpu.requested}, Millicores{cpu.proposed},
                                         Bytes{memory.requested}, Bytes{memory.proposed}));
        try_->setToolTip(plainTip({}, lines.join('\n')));
    }
    advice_->setText(text::say(advice));
    advice_->setVisible(workload.running > 0 && cluster.catalog->use->workloads.contains(id_));
    try_->setVisible(!steps_.empty() && workload.running > 0);
}

} // namespace numascape::ui
