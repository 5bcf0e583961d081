#include "ui/panels/why/why_panel.h"

#include "core/text/words.h"
#include "ui/base/paint/sentences.h"
#include "ui/base/sheet/sheet_view.h"
#include "ui/base/widgets/card.h"
#include "ui/base/widgets/task.h"
#include "ui/base/widgets/when_shown.h"
#include "ui/panels/why/node_sliders.h"
#include "ui/panels/why/why_picture.h"

#include <QBoxLayout>
#include <QSettings>

namespace numascape::ui {
namespace {

constexpr auto flippedSectionsKey = "why/flippedSections";

class WhyPanel final : public Card {
public:
    WhyPanel(Document& document, Glossary& glossary, QWidget* footer, std::function<bool()> offersRemedies)
        : document_(document), offersRemedies_(std::move(offersRemedies)), view_(new SheetView),
          sliders_(new NodeSliders(document)) {
        view_->setObjectName(QStringLiteral("why"));
        body().addWidget(view_, 1);
        body().addWidget(sliders_);
        body().addWidget(footer, 0, Qt::AlignLeft);
        const QStringList flipped = QSettings().value(flippedSectionsKey).toStringList();
        controls_ = {.flipped = {flipped.begin(), flipped.end()},
                     .flip = [this](const QString& key) { flip(key); },
                     .perform = [this](const std::vector<Step>& steps) { apply(steps); },
                     .selectNode = [this](Symbol node) { document_.selectNode(node); },
                     .lookUp = [&glossary](const QString& term) { glossary.open(term); }};

        // A drag passes over many nodes, so the search for remedies starts only once it pauses.
        pause_.setSingleShot(true);
        pause_.setInterval(120);
        connect(&pause_, &QTimer::timeout, this, &WhyPanel::seekRemedies);
        connect(&search_, &Task::failed, this, [this] { showRemedies({}); });
        connect(&document_, &Document::selectionChanged, this, [this] {
            pause_.stop();
            search_.cancel();
        });
        connect(&document_, &Document::selectionChanged, new WhenShown(*this, [this] { follow(); }),
                &WhenShown::request);
        connect(view_, &SheetView::spotChanged, this,
                [this](const Spot& spot) { document_.setHighlight({.spot = spot}); });
    }

private:
    void follow() {
        const std::pair subject(document_.pod() ? document_.pod()->key : Symbol(),
                                document_.node() ? document_.node()->name() : Symbol());
        if (std::exchange(subject_, subject) != subject)
            view_->rewind();
        controls_.remedies.reset();
        controls_.offersRemedies = offersRemedies_();
        if (controls_.offersRemedies && WhyPicture::needsRemedies(document_))
            pause_.start();
        sliders_->refresh();
        redraw();
    }

    void redraw() {
        const auto picture = std::make_shared<WhyPicture>(document_, controls_);
        setTitle(picture->title());
        setSubtitle(picture->subtitle());
        view_->setSheet(picture);
    }

    void seekRemedies() {
        search_.start([cluster = document_.cluster(), pod = *document_.pod(), node = document_.node()->name()](
                          Progress& progress) { return findRemedies(cluster, pod, node, progress); },
                      [this](std::vector<Remedy> found) { showRemedies(std::move(found)); });
    }

    void showRemedies(std::vector<Remedy> found) {
        controls_.remedies = std::move(found);
        redraw();
    }

    void flip(const QString& key) {
        if (!controls_.flipped.remove(key))
            controls_.flipped.insert(key);
        QSettings().setValue(flippedSectionsKey, QStringList(controls_.flipped.values()));
        redraw();
    }

    void apply(const std::vector<Step>& steps) {
        if (!document_.perform(steps))
            return;
        view_->rewind();
        if (const auto& preview = document_.preview())
            document_.announce(firstSentenceOf(text::say(preview->headline.text)), preview->headline.tone);
    }

    Document& document_;
    std::function<bool()> offersRemedies_;
    SheetView* view_;
    NodeSliders* sliders_;
    WhyPicture::Controls controls_;
    std::pair<Symbol, Symbol> subject_;
    QTimer pause_;
    Task search_;
};

} // namespace

QWidget* makeWhyPanel(Document& document, Glossary& glossary, QWidget* footer, std::function<bool()> offersRemedies) {
    return new WhyPanel(document, glossary, footer, std::move(offersRemedies));
}

} // namespace numascape::ui
