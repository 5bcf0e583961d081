#pragma once

#include "ui/tools/report/report_look.h"

#include <span>

namespace numascape::ui {

/// A plan on paper: the cluster in brief, then each answer with its assumptions, pictures and tables.
/// `subject` names the cluster. Only on the GUI thread, as charts are.
QByteArray planAsPdf(const QString& subject, const ClusterPtr& cluster, std::span<const Answer> answers);

} // namespace numascape::ui
