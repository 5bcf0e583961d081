#pragma once

#include "core/questions/question.h"
#include "ui/tools/plan/option_field.h"

class QVBoxLayout;

namespace numascape::ui {

class WrappingRow;

/// A question together with its arguments. It owns what it reads, so it can run on a worker thread.
using Asking = std::function<Report(const ClusterPtr&, Progress&)>;

/// The form of any question: a field for each option that has one, and a row for each value of a repeated option.
class QuestionForm final : public QWidget {
    Q_OBJECT
public:
    QuestionForm(const Document& document, Question question);

    /// What the command line would say for the form as it stands. Both throw InputError if a field cannot be used.
    Arguments arguments() const;
    Asking asking() const;
    /// Whether the answer takes long on a large cluster.
    bool heavy() const;
    /// Offers what the cluster now has, and keeps what was chosen.
    void followCluster();
    /// These choose the pod or node that is selected in the window, and return whether that changed the question.
    bool takePod();
    bool takeNode();

Q_SIGNALS:
    void edited();

private:
    WrappingRow* addLine();
    void foldFollowingLines(WrappingRow& last);
    OptionField* addField(const Option& option);
    WrappingRow* addRows(const Option& option);
    void addRow(const Option& option, QVBoxLayout& rows, const std::string& value);
    std::vector<OptionField*> fieldsOf(const Option& option) const;
    std::optional<Arguments> usableArguments() const;
    void updateFields();

    const Document& document_;
    const Question question_;
    QVBoxLayout* lines_;
    std::vector<OptionField*> fields_;
};

} // namespace numascape::ui
