#pragma once

#include "core/model/progress.h"
#include "core/planning/questions/usage.h"
#include "ui/base/charts/line_chart.h"
#include "ui/base/document/document.h"

namespace numascape::ui {

/// The usage of a scenario's states. The keys keep the states alive, so no other state can take their address.
using UsageByState = std::map<ClusterPtr, Usage>;

/// Measures the states that `known` lacks, and forgets those that the scenario lacks. It may run on any thread.
UsageByState measureStates(const Scenario& scenario, const UsageByState& known, Progress& progress);

/// What is requested and what is stranded, step by step along the timeline, with a marker at the cursor.
class HistoryPicture final : public Picture {
public:
    explicit HistoryPicture(const Document& document);
    /// `usages` must hold every state of the scenario.
    HistoryPicture(const Scenario& scenario, const UsageByState& usages);

    QString title() const override;
    QString subtitle() const override { return describe(cursor_); }
    QSizeF arrange(QSizeF room) override;
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const override;

    std::size_t positions() const { return usages_.size(); }
    /// The nearest position on the timeline.
    std::size_t positionAt(QPointF point) const;
    /// In the first chart.
    QRectF columnOf(std::size_t position) const;
    QString describe(std::size_t position) const;

private:
    LineChart chartOf(Amounts Usage::* part, const Phrase& name) const;

    std::vector<Usage> usages_;
    std::size_t cursor_;
    std::array<LineChart, 2> charts_;
    double secondLeft_ = 0;
};

} // namespace numascape::ui
