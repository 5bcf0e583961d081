#include "ui/tools/plan/question_form.h"

#include "core/text/words.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/wrapping_row.h"

#include <QBoxLayout>
#include <QToolButton>

#include <utility>

namespace numascape::ui {

QuestionForm::QuestionForm(const Document& document, Question question)
    : document_(document), question_(std::move(question)), lines_(new QVBoxLayout(this)) {
    lines_->setContentsMargins(0, 0, 0, 0);
    lines_->setSpacing(4);
    WrappingRow* line = nullptr;
    for (const Option& option : question_.options) {
        if (option.field == Option::Field::None)
            continue;
        if (option.folds)
            foldFollowingLines(*std::exchange(line, nullptr));
        if (!option.addLabel.empty()) {
            line = addRows(option);
            continue;
        }
        if (!line || option.newLine)
            line = addLine();
        line->addWidget(addField(option));
    }
    connect(this, &QuestionForm::edited, this, &QuestionForm::updateFields);
    updateFields();
}

Arguments QuestionForm::arguments() const {
    Arguments given(question_.options);
    for (const OptionField* field : fields_)
        if (field->isEnabledTo(this))
            field->write(given);
    return given;
}

Asking QuestionForm::asking() const {
    return [answer = question_.answer, given = arguments(), scenario = document_.scenario()](const ClusterPtr& cluster,
                                                                                             Progress& progress) {
        return answer(given, {cluster, {}, scenario}, progress).report;
    };
}

bool QuestionForm::heavy() const {
    const std::optional<Arguments> given = usableArguments();
    const auto slowsDown = [&](const Option& option) { return option.slow && given && given->has(option.name); };
    return question_.slow || std::ranges::any_of(question_.options, slowsDown);
}

void QuestionForm::followCluster() {
    std::ranges::for_each(fields_, &OptionField::followCluster);
}

bool QuestionForm::takePod() {
    // In a mix, only the last pod follows the selection.
    const auto last = std::ranges::find(fields_.rbegin(), fields_.rend(), Option::Field::Pod,
                                        [](const OptionField* field) { return field->option().field; });
    return last != fields_.rend() && (*last)->takePod();
}

bool QuestionForm::takeNode() {
    return std::ranges::any_of(fields_, &OptionField::takeNode);
}

WrappingRow* QuestionForm::addLine() {
    auto* line = new WrappingRow(10);
    lines_->addLayout(line);
    return line;
}

/// The link that shows them goes at the end of `last`.
void QuestionForm::foldFollowingLines(WrappingRow& last) {
    auto* folded = new QWidget;
    lines_->addWidget(folded);
    const int spacing = lines_->spacing();
    lines_ = new QVBoxLayout(folded);
    lines_->setContentsMargins(0, 0, 0, 0);
    lines_->setSpacing(spacing);
    folded->hide();
    QToolButton* link = linkButton(text::say(phrase("plan", "More options")));
    link->setObjectName(QStringLiteral("more"));
    connect(link, &QToolButton::clicked, folded, [link, folded] {
        folded->setVisible(folded->isHidden());
        link->setText(text::say(folded->isHidden() ? phrase("plan", "More options") : phrase("plan", "Fewer options")));
    });
    last.addTrailing(link);
}

OptionField* QuestionForm::addField(const Option& option) {
    OptionField* field = fields_.emplace_back(makeField(option, document_));
    field->addRowEnd();
    field->followCluster();
    connect(field, &OptionField::edited, this, &QuestionForm::edited);
    return field;
}

/// Returns the line below the rows, which has the link that adds one.
WrappingRow* QuestionForm::addRows(const Option& option) {
    auto* rows = new QVBoxLayout;
    lines_->addLayout(rows);
    std::vector<std::string> values;
    if (option.field == Option::Field::Variant)
        values = suggestedVariants(document_);
    if (values.empty())
        values.emplace_back();
    for (const std::string& value : values)
        addRow(option, *rows, value);

    QToolButton* link = linkButton(text::say(option.addLabel));
    link->setObjectName(QStringLiteral("add"));
    connect(link, &QToolButton::clicked, this, [this, &option, rows] {
        addRow(option, *rows, {});
        Q_EMIT edited();
    });
    WrappingRow* line = addLine();
    line->addTrailing(link);
    return line;
}

void QuestionForm::addRow(const Option& option, QVBoxLayout& rows, const std::string& value) {
    const std::vector<OptionField*> others = fieldsOf(option);
    OptionField* row = addField(option);
    row->startAt(value, others);
    rows.addWidget(row);
    connect(row, &OptionField::removeRequested, this, [this, row] {
        std::erase(fields_, row);
        row->hide();
        row->deleteLater();
        Q_EMIT edited();
    });
}

std::vector<OptionField*> QuestionForm::fieldsOf(const Option& option) const {
    std::vector<OptionField*> found = fields_;
    std::erase_if(found, [&](const OptionField* field) { return &field->option() != &option; });
    return found;
}

/// Nothing while a field cannot be used.
std::optional<Arguments> QuestionForm::usableArguments() const {
    try {
        return arguments();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void QuestionForm::updateFields() {
    const std::optional<Arguments> given = usableArguments();
    for (OptionField* field : fields_) {
        field->setOnlyRow(fieldsOf(field->option()).size() == 1);
        if (given && field->option().applies)
            field->setEnabled(field->option().applies(*given));
    }
}

} // namespace numascape::ui
