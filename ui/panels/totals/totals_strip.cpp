#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/when_shown.h"
#include "ui/base/widgets/zoomed.h"
#include "ui/panels/totals/total_picture.h"
#include "ui/panels/totals/totals_panels.h"

#include <QBoxLayout>
#include <QFrame>

#include <array>

namespace numascape::ui {
namespace {

class TotalCard final : public QFrame {
public:
    TotalCard() {
        setObjectName("card");
        followZoom(*this, [this] { setFixedHeight(Appearance::instance().scaled(Total::height)); });
    }

    void setTotal(Total total) {
        total_ = std::move(total);
        QStringList words{total_.title, total_.size, total_.headline, total_.remark, total_.used};
        words.removeAll(QString());
        setAccessibleName(words.join(". "));
        setToolTip(total_.tip.isEmpty() ? QString() : plainTip({}, total_.tip));
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QFrame::paintEvent(event);
        ZoomedPainter painter(*this);
        total_.paint(painter, currentTheme(), painter.box.width());
    }

private:
    Total total_;
};

} // namespace

QWidget* makeTotalsStrip(const Fleet& fleet, QWidget* lastCard) {
    auto* strip = new QWidget;
    strip->setObjectName("totals");
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    row->setSpacing(8);
    const std::array cards{new TotalCard, new TotalCard, new TotalCard, new TotalCard};
    for (TotalCard* card : cards)
        row->addWidget(card, 1);
    row->addWidget(lastCard, 1);
    auto* refresher = new WhenShown(*strip, [cards, &fleet] {
        const auto totals = totalCardsOf(fleet);
        for (std::size_t at = 0; at < cards.size(); ++at) {
            cards[at]->setTotal(totals[at].value_or(Total()));
            cards[at]->setVisible(totals[at].has_value());
        }
    });
    QObject::connect(&fleet, &Fleet::changed, refresher, &WhenShown::request);
    return strip;
}

} // namespace numascape::ui
