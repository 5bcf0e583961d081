#pragma once

#include "core/planning/questions/rightsize.h"
#include "ui/base/document/document.h"

#include <QWidget>

#include <vector>

class QButtonGroup;
class QLabel;
class QToolButton;

namespace numascape::ui {

class UseChartView;

/// What a workload's pods use, through time if that is known, and what they should ask for. It hides itself where
/// nothing was measured.
class WorkloadUsePart final : public QWidget {
public:
    explicit WorkloadUsePart(Document& document);

    void showWorkload(const WorkloadId& id);

private:
    void showFigures();
    void showAdvice(const Workload& workload);

    Document& document_;
    WorkloadId id_;
    QButtonGroup* tabs_;
    QLabel* figures_;
    UseChartView* chart_;
    QLabel* advice_;
    QToolButton* try_;
    std::vector<Step> steps_;
};

} // namespace numascape::ui
