#include "ui/tools/plan/question_form.h"

#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>
#include <QToolButton>

namespace numascape::ui {

QuestionForm::QuestionForm(const Document& document) : document_(document), lines_(new QVBoxLayout(this)) {
    lines_->setContentsMargins(0, 0, 0, 0);
    lines_->setSpacing(4);
}

QHBoxLayout& QuestionForm::addLine() {
    return insertLine(lines_->count());
}

QHBoxLayout& QuestionForm::insertLine(int position) {
    auto* holder = new QWidget;
    auto* line = new QHBoxLayout(holder);
    line->setContentsMargins(0, 0, 0, 0);
    line->setSpacing(6);
    lines_->insertWidget(position, holder);
    return *line;
}

void QuestionForm::addField(QHBoxLayout& line, const char* id, const Phrase& label, QWidget* field, int stretch) {
    field->setObjectName(QLatin1String(id));
    if (!label.empty()) {
        QLabel* caption = plainLabel(text::say(label), "muted");
        caption->setBuddy(field);
        field->setAccessibleName(caption->text());
        line.addWidget(caption);
    }
    line.addWidget(field, stretch);
}

QComboBox* QuestionForm::addChoice(QHBoxLayout& line, const char* id, const Phrase& label, QComboBox* box) {
    box = box ? box : new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->setMaxVisibleItems(20);
    box->view()->setMinimumWidth(Appearance::instance().scaled(320));
    connect(box, &QComboBox::currentTextChanged, box,
            [box](const QString& shown) { box->setToolTip(plainTip({}, shown)); });
    addField(line, id, label, box, 1);
    connect(box, &QComboBox::activated, this, &QuestionForm::edited);
    return box;
}

QSpinBox* QuestionForm::addNumber(QHBoxLayout& line, const char* id, const Phrase& label, int least, int most,
                                  int initial) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(initial);
    addField(line, id, label, box);
    connect(box, &QSpinBox::valueChanged, this, &QuestionForm::edited);
    return box;
}

QCheckBox* QuestionForm::addSwitch(QHBoxLayout& line, const char* id, const Phrase& label) {
    auto* box = new QCheckBox(text::say(label));
    addField(line, id, {}, box);
    connect(box, &QCheckBox::toggled, this, &QuestionForm::edited);
    return box;
}

QToolButton* QuestionForm::addLink(QHBoxLayout& line, const char* id, const Phrase& label,
                                   const std::function<void()>& run) {
    QToolButton* link = linkButton(text::say(label));
    addField(line, id, {}, link);
    connect(link, &QToolButton::clicked, this, [this, run] {
        run();
        Q_EMIT edited();
    });
    return link;
}

void QuestionForm::addRemover(QHBoxLayout& line, const std::function<void()>& forget) {
    QToolButton* link = addLink(line, "remove", std::string("×"), [this, forget, holder = line.parentWidget()] {
        forget();
        lines_->removeWidget(holder);
        holder->hide();
        holder->deleteLater();
    });
    link->setAccessibleName(text::say(phrase("plan", "Remove")));
    link->setToolTip(link->accessibleName());
}

void offerNames(QComboBox& box, std::span<const Symbol> names, int kept) {
    const int before = box.currentIndex();
    const QString current = box.currentText();
    QStringList items;
    for (const Symbol name : names)
        items << QString::fromStdString(name.str());
    box.model()->removeRows(kept, box.count() - kept);
    box.addItems(items);
    const auto found = static_cast<int>(items.indexOf(current));
    box.setCurrentIndex(before >= kept && found >= 0 ? kept + found : before < kept ? std::max(before, 0) : 0);
    box.setProperty("firstName", kept);
}

Symbol chosenName(const QComboBox& box) {
    return box.currentIndex() < box.property("firstName").toInt() ? Symbol() : Symbol(box.currentText().toStdString());
}

bool isSmall(const Cluster& cluster) {
    return cluster.nodes.size() <= 100 && cluster.pending->size() <= 2000;
}

std::vector<Symbol> nodeNamesOf(const Cluster& cluster) {
    std::vector<Symbol> names;
    std::ranges::transform(cluster.nodes, std::back_inserter(names), &Node::name);
    return names;
}

} // namespace numascape::ui
