#include "ui/window/name_list.h"

namespace numascape::ui {

NameList::NameList(const Cluster& cluster) : names_(1, '\0') {
    const auto add = [this](Symbol name) { names_.append(name.str().c_str(), std::ssize(name.str()) + 1); };
    std::ranges::for_each(cluster.nodes, add, &Node::name);
    std::ranges::for_each(*cluster.pending, add, &Pod::key);
    for (const NodePtr& node : cluster.nodes)
        for (const Resident& resident : node->residents)
            add(resident.pod.key);
}

QStringList NameList::matching(const QString& typed, qsizetype most) const {
    QStringList found;
    if (typed.isEmpty())
        return found;
    // Kubernetes' names are in lower case; an exact name is found whatever its case.
    if (names_.contains('\0' + typed.toUtf8() + '\0'))
        found << typed;
    const QByteArray part = typed.toLower().toUtf8();
    for (qsizetype at = 0; found.size() < most && (at = names_.indexOf(part, at + 1)) > 0;) {
        const qsizetype start = names_.lastIndexOf('\0', at - 1) + 1;
        at = names_.indexOf('\0', at);
        if (const QString name = QString::fromUtf8(names_.sliced(start, at - start)); name != typed)
            found << name;
    }
    return found;
}

} // namespace numascape::ui
