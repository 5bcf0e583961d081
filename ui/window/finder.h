#pragma once

#include "ui/base/document/document.h"
#include "ui/base/document/fleet.h"
#include "ui/window/name_list.h"

#include <QLineEdit>
#include <QStringListModel>

#include <vector>

namespace numascape::ui {

/// Selects a pool, a namespace, a workload, a node or a pod by any part of its name.
class Finder : public QLineEdit {
    Q_OBJECT
public:
    explicit Finder(Document& document);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;

private:
    void search(const QString& typed);
    void findGroups(const std::string& part);
    void choose(const QString& name);

    Document& document_;
    std::weak_ptr<const Cluster> listed_;
    NameList names_;
    std::vector<std::pair<QString, FleetSelection>> groups_; ///< Those of the matches that are no node or pod.
    QStringListModel matches_;
    QCompleter* completer_;
};

} // namespace numascape::ui
