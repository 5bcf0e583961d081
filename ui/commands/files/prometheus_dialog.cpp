#include "ui/commands/files/prometheus_dialog.h"

#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/file_dialogs.h"
#include "ui/base/widgets/labels.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QToolButton>
#include <QUrl>

namespace numascape::ui {
namespace {

QLineEdit* rememberedField(const QString& name, const QString& example) {
    auto* field = new QLineEdit(QSettings().value("prometheus/" + name).toString());
    field->setObjectName(name);
    field->setPlaceholderText(example);
    return field;
}

} // namespace

PrometheusDialog::PrometheusDialog(QWidget& parent)
    : QDialog(&parent), url_(rememberedField("address", "http://localhost:9090")), days_(new QSpinBox),
      match_(rememberedField("match",
                             text::say(phrase("use", "optional, such as %1").with(std::string("cluster=\"prod\""))))),
      tokenFile_(rememberedField("tokenFile", text::say(phrase("use", "optional")))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(text::say(phrase("use", "Read use from Prometheus")));
    days_->setObjectName("days");
    days_->setRange(1, io::PrometheusQuery::mostDays);
    days_->setValue(QSettings().value("prometheus/days", io::PrometheusQuery().days).toInt());
    QToolButton* browse = linkButton(text::say(phrase("use", "Choose…")));
    connect(browse, &QToolButton::clicked, this, [this] {
        chooseFileToOpen(*this, phrase("use", "A file that holds a bearer token"), {},
                         [this](const QString& path) { tokenFile_->setText(path); });
    });
    auto* tokenRow = new QHBoxLayout;
    tokenRow->addWidget(tokenFile_, 1);
    tokenRow->addWidget(browse);
    tokenFile_->setAccessibleName(text::say(phrase("use", "Token file")));
    // A token is for one server.
    connect(url_, &QLineEdit::textEdited, this, [this, known = QUrl(url_->text()).host()](const QString& typed) {
        if (!known.isEmpty() && QUrl(typed).host() != known && !tokenFile_->isModified())
            tokenFile_->clear();
    });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* read = buttons->addButton(text::say(phrase("use", "Read")), QDialogButtonBox::AcceptRole);
    read->setDefault(true);
    setRole(*read, "primary");
    const auto follow = [this, read] { read->setEnabled(!url_->text().trimmed().isEmpty()); };
    connect(url_, &QLineEdit::textChanged, this, follow);
    follow();
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, &PrometheusDialog::remember);

    auto* form = new QFormLayout(this);
    form->addRow(paragraphLabel(text::say(phrase("use", "Reads the CPU and memory that each container has used. Only "
                                                        "this address is contacted."))));
    form->addRow(text::say(phrase("use", "Address")), url_);
    form->addRow(text::say(phrase("use", "Days")), days_);
    form->addRow(text::say(phrase("use", "Only series with")), match_);
    form->addRow(tokenFile_->accessibleName(), tokenRow);
    const Phrase hint = qEnvironmentVariableIsEmpty(io::prometheusTokenVariable)
                            ? phrase("use", "The token itself is never saved.")
                            : phrase("use", "Without a file, the token in %1 is sent. It is never saved.")
                                  .with(std::string(io::prometheusTokenVariable));
    form->addRow(QString(), paragraphLabel(text::say(hint), "muted"));
    form->addRow(buttons);
    setMinimumWidth(Appearance::instance().scaled(500));
    url_->setFocus();
}

io::PrometheusQuery PrometheusDialog::query() const {
    return {url_->text().trimmed(), days_->value(), match_->text(), tokenFile_->text().trimmed()};
}

void PrometheusDialog::remember() const {
    // A password in the address, or a token in place of its file, must not be kept.
    const io::PrometheusQuery asked = query();
    QSettings settings;
    settings.setValue("prometheus/address", QUrl(asked.url).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery));
    settings.setValue("prometheus/days", asked.days);
    settings.setValue("prometheus/match", asked.match);
    settings.setValue("prometheus/tokenFile", QFileInfo::exists(asked.tokenFile) ? asked.tokenFile : QString());
}

} // namespace numascape::ui
