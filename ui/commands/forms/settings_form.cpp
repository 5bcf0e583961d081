#include "ui/commands/forms/settings_form.h"

#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace numascape::ui {
namespace {

/// Scrolling a long form must not change the fields that pass under the pointer.
class WheelGuard final : public QObject {
public:
    explicit WheelGuard(QWidget& field) : QObject(&field) {
        field.setFocusPolicy(Qt::StrongFocus);
        field.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*field*/, QEvent* event) override {
        if (event->type() != QEvent::Wheel)
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

QFormLayout* alignedForm(QWidget* parent) {
    auto* form = new QFormLayout(parent);
    form->setContentsMargins(0, 0, 0, 0);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setVerticalSpacing(6);
    return form;
}

QLabel* addFormRow(QFormLayout& form, const QString& label, QWidget* field) {
    QLabel* caption = plainLabel(literalCaption(label));
    caption->setWordWrap(true);
    caption->setFixedWidth(Appearance::instance().scaled(210));
    caption->setBuddy(field);
    field->setAccessibleName(label);
    field->setSizePolicy(QSizePolicy::Ignored, field->sizePolicy().verticalPolicy());
    field->setMinimumWidth(Appearance::instance().scaled(160));
    new WheelGuard(*field);
    form.addRow(caption, field);
    return caption;
}

QLabel* addFormHeading(QFormLayout& form, const QString& text) {
    QLabel* heading = plainLabel(text, "strong");
    heading->setContentsMargins(0, 8, 0, 0);
    form.addRow(heading);
    return heading;
}

void offerChoices(QComboBox& box, std::span<const Setting::Choice> choices) {
    const QVariant chosen = box.currentData();
    box.clear();
    for (const Setting::Choice& choice : choices)
        box.addItem(text::say(choice.label), QString::fromStdString(choice.value));
    box.setCurrentIndex(std::max(0, box.findData(chosen)));
}

std::string chosenValue(const QComboBox& box) {
    return box.currentData().toString().toStdString();
}

SettingsForm::SettingsForm(QWidget* parent) : QWidget(parent), form_(alignedForm(this)) {}

void SettingsForm::setSettings(std::vector<Setting> settings, Value initial) {
    while (form_->rowCount() > 0)
        form_->removeRow(0);
    fields_.clear();
    value_ = std::move(initial);
    QLabel* heading = nullptr;
    for (Setting& setting : settings) {
        if (const QString group = text::say(setting.group); !group.isEmpty() && (!heading || heading->text() != group))
            heading = addFormHeading(*form_, group);
        fields_.push_back({.setting = std::move(setting), .heading = heading});
        makeEditor(fields_.size() - 1);
        const Field& field = fields_.back();
        const QString help = text::say(field.setting.help);
        field.editor->setObjectName(QString::fromStdString(field.setting.id));
        field.editor->setAccessibleDescription(help);
        field.editor->setToolTip(plainTip({}, help));
        addFormRow(*form_, text::say(field.setting.label), field.editor)->setToolTip(field.editor->toolTip());
    }
    refresh(nullptr);
}

void SettingsForm::makeEditor(std::size_t index) {
    Field& field = fields_[index];
    const auto changed = [this, index](const QString& typed) { write(index, typed); };
    switch (field.setting.type) {
    case Setting::Type::Switch: {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::toggled, this, [changed](bool on) { changed(on ? "true" : "false"); });
        field.show = [box](const QString& shown) { box->setChecked(shown == "true"); };
        field.editor = box;
        return;
    }
    case Setting::Type::Choice: {
        auto* box = new QComboBox;
        offerChoices(*box, field.setting.choices);
        connect(box, &QComboBox::currentIndexChanged, this, [changed, box] { changed(box->currentData().toString()); });
        field.show = [box](const QString& shown) {
            if (box->findData(shown) < 0)
                box->addItem(shown, shown);
            box->setCurrentIndex(box->findData(shown));
        };
        field.editor = box;
        return;
    }
    case Setting::Type::Integer: {
        auto* box = new QSpinBox;
        const auto bounded = [](std::int64_t bound) {
            return static_cast<int>(std::clamp<std::int64_t>(bound, INT_MIN, INT_MAX));
        };
        box->setRange(bounded(field.setting.minimum), bounded(field.setting.maximum));
        connect(box, &QSpinBox::valueChanged, this, [changed](int number) { changed(QString::number(number)); });
        field.show = [box](const QString& shown) { box->setValue(shown.toInt()); };
        field.editor = box;
        return;
    }
    default:
        auto* line = new QLineEdit;
        connect(line, &QLineEdit::textChanged, this, changed);
        field.show = [line](const QString& shown) { line->setText(shown); };
        field.editor = line;
    }
}

void SettingsForm::write(std::size_t index, const QString& typed) {
    Field& field = fields_[index];
    try {
        Value next = value_;
        field.setting.write(next, typed.trimmed().toStdString());
        // Read every setting back, since a value that one accepts may make another fail.
        for (const Field& other : fields_)
            other.setting.read(next);
        value_ = std::move(next);
        field.fault.reset();
        refresh(field.editor);
    } catch (const InputError& error) {
        field.fault = error.cause;
    }
    Q_EMIT edited();
}

void SettingsForm::refresh(const QWidget* beingEdited) {
    std::map<QLabel*, bool> headings;
    for (Field& field : fields_) {
        const bool applies = !field.setting.applies || field.setting.applies(value_);
        form_->setRowVisible(field.editor, applies);
        headings[field.heading] |= applies;
        if (!applies)
            field.fault.reset();
        if (field.editor != beingEdited && !field.fault) {
            const QSignalBlocker quiet(field.editor);
            field.show(QString::fromStdString(field.setting.read(value_)));
        }
    }
    for (const auto& [heading, shown] : headings)
        if (heading)
            form_->setRowVisible(heading, shown);
}

void SettingsForm::requireUsable() const {
    for (const Field& field : fields_)
        if (field.fault)
            throw InputError(*field.fault);
}

} // namespace numascape::ui
