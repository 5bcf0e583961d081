#pragma once

#include "core/model/progress.h"

#include <QByteArray>
#include <QStringList>

#include <functional>
#include <span>

namespace numascape::io {

struct KubectlReply {
    bool succeeded = false;
    QByteArray output;
    QString complaint; ///< The last line on standard error, which is kubectl's own summary.

    bool forbidden() const { return !succeeded && complaint.contains(u"(Forbidden)"); }
};

/// Runs the kubectl on PATH, without a shell or a terminal, once for each list of arguments and a few at a time.
/// `receive` gets the replies in order, and ends the run by giving false. Whatever still runs then is killed.
/// Throws InputError if there is no kubectl, and Cancelled.
void runKubectl(std::span<const QStringList> calls, const Progress& progress,
                const std::function<bool(std::size_t, KubectlReply)>& receive);

KubectlReply runKubectl(const QStringList& arguments, const Progress& progress);

} // namespace numascape::io
