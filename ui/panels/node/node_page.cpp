#include "ui/panels/node/node_page.h"

#include "core/text/words.h"
#include "ui/base/widgets/when_shown.h"
#include "ui/panels/node/node_view.h"

#include <QAction>
#include <QPushButton>
#include <QVBoxLayout>

namespace numascape::ui {
namespace {

/// The node view and, under a node whose hardware is unknown, the offer to assume some.
class NodePage final : public QWidget {
public:
    explicit NodePage(Workbench& workbench)
        : workbench_(workbench), view_(new NodeView(workbench)), assume_(new QPushButton) {
        assume_->setObjectName(QStringLiteral("assumeHardware"));
        assume_->setProperty("role", QStringLiteral("primary"));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(view_, 1);
        column->addWidget(assume_, 0, Qt::AlignLeft);
        setFocusProxy(view_);

        connect(assume_, &QPushButton::clicked, this, [this] {
            view_->setFocus(); // the button is about to go
            assumeCommand()->trigger();
        });
        connect(&workbench.document(), &Document::selectionChanged, new WhenShown(*this, [this] { refresh(); }),
                &WhenShown::request);
    }

private:
    QAction* assumeCommand() const { return workbench_.command(QStringLiteral("assumeHardware")); }

    void refresh() {
        const NodePtr node = workbench_.document().node();
        assume_->setText(assumeCommand()->iconText());
        assume_->setVisible(node && !node->topology());
        view_->refresh();
        setWindowTitle(view_->picture().title());
        setStatusTip(view_->picture().subtitle());
    }

    Workbench& workbench_;
    NodeView* view_;
    QPushButton* assume_;
};

} // namespace

void installNodePage(Workbench& workbench) {
    workbench.addDetailPage(QStringLiteral("node"), text::say(phrase("node", "Node")), new NodePage(workbench));
}

} // namespace numascape::ui
