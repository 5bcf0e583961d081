#pragma once

#include "core/model/cluster.h"

#include <QStringList>

namespace numascape::ui {

/// The names of a cluster's nodes and pods in one block of text, which is searched in a small part of the time that
/// visiting every pod takes.
class NameList {
public:
    NameList() = default;
    explicit NameList(const Cluster& cluster);

    /// The first few with `typed` in them: nodes, then pending pods, then running ones. An exact name comes first.
    QStringList matching(const QString& typed, qsizetype most) const;

private:
    QByteArray names_; ///< A zero byte stands before and after each.
};

} // namespace numascape::ui
