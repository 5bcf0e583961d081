#include "ui/base/widgets/notice.h"

#include "core/text/words.h"
#include "ui/base/widgets/button_row.h"
#include "ui/base/widgets/labels.h"

#include <QBoxLayout>
#include <QToolButton>

namespace numascape::ui {

Notice::Notice() : label_(new ElidedLabel), choices_(new ButtonRow(label_)) {
    setObjectName("banner");
    QToolButton* close = linkButton(text::say(phrase("window", "Close")));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(close, &QToolButton::clicked, this, &Notice::closed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 2, 6, 2);
    row->addWidget(choices_, 1);
    row->addWidget(close);
    hide();
}

void Notice::say(const QString& message, const std::vector<Choice>& choices) {
    label_->setText(message);
    choices_->clear();
    for (const Choice& choice : choices) {
        QToolButton* button = linkButton(choice.text);
        connect(button, &QToolButton::clicked, this, choice.run);
        choices_->add(button);
    }
    show();
}

QString Notice::message() const {
    return label_->text();
}

} // namespace numascape::ui
