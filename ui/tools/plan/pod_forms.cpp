#include "core/planning/questions/fit.h"
#include "core/planning/questions/moves.h"
#include "core/text/words.h"
#include "ui/tools/plan/forms.h"
#include "ui/tools/plan/pod_chooser.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QSpinBox>

namespace numascape::ui {
namespace {

class FitForm final : public QuestionForm {
public:
    explicit FitForm(const Document& source) : QuestionForm(source) {
        QHBoxLayout& last = addLine();
        curve_ = addSwitch(last, "curve", phrase("fit", "Count against pod size"));
        curve_->setChecked(isSmall(cluster()));
        last.addStretch();
        addLink(last, "addPart", phrase("plan", "Mix in another pod"), [this] { addPart(); });
        addPart();
    }

    Asking asking() const override {
        FitQuery query{.curve = heavy()};
        for (const Part& part : parts_)
            query.mix.push_back({part.pod->pod(), parts_.size() > 1 ? part.count->value() : 1});
        return askingOf(std::move(query));
    }
    bool heavy() const override { return parts_.size() == 1 && curve_->isChecked(); }
    void followCluster() override {
        for (const Part& part : parts_)
            part.pod->refill();
    }
    bool takePod() override { return parts_.back().pod->takeSelection(); }

private:
    struct Part {
        PodChooser* pod;
        QSpinBox* count;
    };

    void addPart() {
        QHBoxLayout& line = insertLine(static_cast<int>(parts_.size()));
        auto* pod = new PodChooser(document());
        addChoice(line, "pod", phrase("column", "Pod"), pod);
        QSpinBox* count = addNumber(line, "count", {}, 1, 999, 1);
        count->setPrefix(QStringLiteral("× "));
        count->setAccessibleName(text::say(phrase("column", "Pods")));
        if (!parts_.empty()) {
            pod->setCurrentIndex(std::min(static_cast<int>(parts_.size()), pod->count() - 1));
            addRemover(line, [this, pod] {
                std::erase_if(parts_, [pod](const Part& part) { return part.pod == pod; });
                showMix();
            });
        }
        parts_.push_back({pod, count});
        showMix();
    }

    void showMix() {
        parts_.front().count->setVisible(parts_.size() > 1);
        curve_->setEnabled(parts_.size() == 1);
    }

    std::vector<Part> parts_;
    QCheckBox* curve_;
};

class MovesForm final : public QuestionForm {
public:
    explicit MovesForm(const Document& source) : QuestionForm(source), pod_(new PodChooser(source)) {
        addChoice(addLine(), "pod", phrase("column", "Pod"), pod_);
        QHBoxLayout& line = addLine();
        node_ = addChoice(line, "node", phrase("column", "Node"));
        node_->addItem(text::say(phrase("plan", "Any node")));
        most_ = addNumber(line, "most", phrase("plan", "Most moves"), 0, 250, MovesQuery().mostMoves);
        whole_ = addSwitch(line, "whole", phrase("plan", "Not split"));
    }

    Asking asking() const override {
        return askingOf(MovesQuery{pod_->pod(), chosenName(*node_), most_->value(), whole_->isChecked()});
    }
    void followCluster() override {
        pod_->refill();
        offerNames(*node_, nodeNamesOf(cluster()), 1);
    }
    bool takePod() override { return pod_->takeSelection(); }

private:
    PodChooser* pod_;
    QComboBox* node_;
    QSpinBox* most_;
    QCheckBox* whole_;
};

} // namespace

QuestionForm* makeFitForm(const Document& document) {
    return new FitForm(document);
}

QuestionForm* makeMovesForm(const Document& document) {
    return new MovesForm(document);
}

} // namespace numascape::ui
