#include "ui/panels/scores/scores_panel.h"

#include "ui/base/sheet/sheet_view.h"
#include "ui/base/widgets/card.h"
#include "ui/base/widgets/when_shown.h"
#include "ui/panels/scores/scores_picture.h"

#include <QBoxLayout>

namespace numascape::ui {
namespace {

class ScoresPanel final : public Card {
public:
    explicit ScoresPanel(Document& document) : document_(document), view_(new SheetView) {
        view_->setObjectName(QStringLiteral("scores"));
        body().addWidget(view_, 1);
        auto* refresher = new WhenShown(*this, [this] { refresh(); });
        connect(&document, &Document::selectionChanged, refresher, &WhenShown::request);
        connect(&document, &Document::pointedNodeChanged, refresher, [this, refresher] {
            if (otherPointedNode() != shownPointedNode_)
                refresher->request();
        });
        connect(view_, &SheetView::sideways, this, [this](int stride) { choose(picture_->pluginBeside(stride)); });
    }

private:
    /// The node under the pointer, unless it is the selected one. So a drag, which selects as it points, redraws once.
    Symbol otherPointedNode() const {
        const bool other = document_.preview() && document_.pointedNode() != document_.node()->name();
        return other ? document_.pointedNode() : Symbol();
    }

    void choose(const std::string& plugin) {
        plugin_ = plugin;
        refresh();
    }

    void refresh() {
        shownPointedNode_ = otherPointedNode();
        picture_ = std::make_shared<ScoresPicture>(
            document_, ScoresPicture::Controls{.plugin = plugin_,
                                               .selectNode = [this](Symbol node) { document_.selectNode(node); },
                                               .choosePlugin = [this](const std::string& plugin) { choose(plugin); }});
        setTitle(picture_->title());
        setSubtitle(picture_->subtitle());
        view_->setSheet(picture_);
    }

    Document& document_;
    SheetView* view_;
    std::shared_ptr<ScoresPicture> picture_;
    std::string plugin_;
    Symbol shownPointedNode_;
};

} // namespace

QWidget* makeScoresPanel(Document& document) {
    return new ScoresPanel(document);
}

} // namespace numascape::ui
