#pragma once

#include "core/io/load.h"

#include <QStringList>

#include <functional>

/// A running cluster, through the user's own kubectl and so with their own rights. Nothing is ever changed there, and
/// no Secret or ConfigMap is asked for. These calls block, and need no event loop: make them on a worker thread.
/// They throw InputError, and Cancelled.
namespace numascape::io {

struct KubeContexts {
    QStringList names; ///< Never empty.
    QString current;   ///< Empty if there is none.
};

/// From the kubeconfig alone; no cluster is contacted.
KubeContexts listKubeContexts(const Progress& progress);

struct LiveCluster {
    std::vector<Source> sources; ///< For `load`.
    std::vector<Phrase> gaps;    ///< Each part that could not be read, and why; for ImportSummary::notes.
};

/// A part that is forbidden is left out. It fails if the cluster cannot be reached, or its pods may not be listed.
/// `listener` gets each line that a login plugin says, on the calling thread.
LiveCluster readLiveCluster(const QString& context, Progress& progress,
                            const std::function<void(const QString&)>& listener = {});

/// The kinds that a live read lists and that every cluster has, as the first argument of `kubectl get`.
QString kindsOfEveryCluster();

} // namespace numascape::io
