#include "ui/base/widgets/notice.h"

#include "core/text/words.h"
#include "ui/base/widgets/labels.h"

#include <QBoxLayout>
#include <QToolButton>

namespace numascape::ui {

Notice::Notice() : label_(new ElidedLabel), choices_(new QHBoxLayout) {
    setObjectName("banner");
    QToolButton* close = linkButton(text::say(phrase("window", "Close")));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 2, 6, 2);
    row->addWidget(label_, 1);
    row->addLayout(choices_);
    row->addWidget(close);
    hide();
}

void Notice::say(const QString& message, const std::vector<Choice>& choices) {
    label_->setText(message);
    while (const std::unique_ptr<QLayoutItem> item{choices_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const Choice& choice : choices) {
        QToolButton* button = linkButton(choice.text);
        connect(button, &QToolButton::clicked, this, choice.run);
        choices_->addWidget(button);
    }
    show();
}

QString Notice::message() const {
    return label_->text();
}

} // namespace numascape::ui
