#pragma once

#include "ui/base/widgets/card.h"

class QButtonGroup;
class QStackedWidget;

namespace numascape::ui {

/// The card under the map: pages behind a row of tabs, headed by the title of the one that is shown.
class DetailCard : public Card {
    Q_OBJECT
public:
    DetailCard();

    /// Gives the page's number, from 1.
    int addPage(const QString& id, const QString& tabText, QWidget& page);
    void showPage(const QString& id);
    /// A changed status tip announces nothing, so this reads it once the pages have caught up.
    void refreshHeading();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* page, QEvent* event) override;

private:
    void updateHeading();

    QStackedWidget* pages_;
    QButtonGroup* tabs_;
    QStringList ids_;
};

} // namespace numascape::ui
