#pragma once

#include "ui/base/widgets/actions.h"
#include "ui/base/widgets/card.h"

class QButtonGroup;
class QStackedWidget;

namespace numascape::ui {

/// Pages behind a row of tabs. The card's title is the windowTitle of the page that is shown, and its subtitle that
/// page's statusTip.
class DetailCard : public Card {
    Q_OBJECT
public:
    struct Page {
        QString name;
        Phrase tab;
        QWidget* widget;
    };

    DetailCard(const Document& document, const std::vector<Page>& pages);
    void showPage(QWidget* page);
    /// Without tabs and subtitle.
    void setBare(bool wanted);

    QList<QAction*> pageActions; ///< Each shows one page and gives it the keyboard.

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* page, QEvent* event) override;

private:
    void placeSubtitle();
    void updateHeadingLater();

    QStackedWidget* pages_;
    QButtonGroup* tabs_;
    bool bare_ = false;
};

} // namespace numascape::ui
