#include "core/planning/questions/check.h"
#include "core/planning/questions/drain.h"
#include "core/text/words.h"
#include "ui/tools/plan/forms.h"

#include <QBoxLayout>
#include <QComboBox>

#include <set>

namespace numascape::ui {
namespace {

/// The labels that make pools and zones.
std::vector<Symbol> groupLabelsOf(const Cluster& cluster) {
    std::set<Symbol> keys;
    for (const NodePtr& node : cluster.nodes)
        for (const auto& [key, value] : node->spec->labels)
            keys.insert(key);
    keys.erase(label::hostname);
    return {keys.begin(), keys.end()};
}

std::vector<Symbol> valuesOfLabel(const Cluster& cluster, Symbol key) {
    std::set<Symbol> values;
    for (const NodePtr& node : cluster.nodes)
        if (const Symbol* value = node->spec->labels.find(key))
            values.insert(*value);
    return {values.begin(), values.end()};
}

class DrainForm final : public QuestionForm {
public:
    explicit DrainForm(const Document& source) : QuestionForm(source) {
        QHBoxLayout& line = addLine();
        label_ = addChoice(line, "label", phrase("plan", "Lose"));
        label_->addItem(text::say(phrase("plan", "One node")));
        which_ = addChoice(line, "which", {});
        connect(label_, &QComboBox::activated, this, [this] {
            offerValues();
            takeNode();
        });
    }

    Asking asking() const override {
        const Symbol key = chosenName(*label_);
        if (key.empty())
            return askingOf(DrainQuery{.nodes = {chosenName(*which_)}});
        return askingOf(DrainQuery{.selector = Selector{{{.key = key, .values = {chosenName(*which_)}}}}});
    }
    void followCluster() override {
        offerNames(*label_, groupLabelsOf(cluster()), 1);
        offerValues();
    }
    bool takeNode() override {
        const NodePtr node = document().node();
        const Symbol key = chosenName(*label_);
        const Symbol before = chosenName(*which_);
        if (node)
            which_->setCurrentText(text::say(key.empty() ? node->name() : node->spec->labels.get(key)));
        return chosenName(*which_) != before;
    }

private:
    void offerValues() {
        const Symbol key = chosenName(*label_);
        offerNames(*which_, key.empty() ? nodeNamesOf(cluster()) : valuesOfLabel(cluster(), key));
        which_->setAccessibleName(label_->currentText());
    }

    QComboBox* label_;
    QComboBox* which_;
};

class LossForm final : public QuestionForm {
public:
    explicit LossForm(const Document& source)
        : QuestionForm(source), label_(addChoice(addLine(), "label", phrase("plan", "Lose in turn"))) {
        label_->addItem(text::say(phrase("plan", "Each node")));
    }

    Asking asking() const override { return askingOf(LossQuery{chosenName(*label_)}); }
    bool heavy() const override { return true; }
    void followCluster() override { offerNames(*label_, groupLabelsOf(cluster()), 1); }

private:
    QComboBox* label_;
};

class CheckForm final : public QuestionForm {
public:
    using QuestionForm::QuestionForm;
    Asking asking() const override { return askingOf(CheckQuery{}); }
};

} // namespace

QuestionForm* makeDrainForm(const Document& document) {
    return new DrainForm(document);
}

QuestionForm* makeLossForm(const Document& document) {
    return new LossForm(document);
}

QuestionForm* makeCheckForm(const Document& document) {
    return new CheckForm(document);
}

} // namespace numascape::ui
