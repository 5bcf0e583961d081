#pragma once

#include "core/model/progress.h"
#include "core/planning/questions/report.h"
#include "ui/base/document/document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QSpinBox;
class QToolButton;
class QVBoxLayout;

namespace numascape::ui {

/// A question with all its particulars. It owns what it reads, and runs on a worker.
using Asking = std::function<Report(const ClusterPtr&, Progress&)>;

template <typename Query>
Asking askingOf(Query query) {
    return [query = std::move(query)](const ClusterPtr& cluster, Progress& progress) {
        return reportOf(ask(cluster, query, progress));
    };
}

/// The particulars of one question, in a few lines of fields.
class QuestionForm : public QWidget {
    Q_OBJECT
public:
    explicit QuestionForm(const Document& document);

    /// Throws InputError where the form cannot be used as it stands.
    virtual Asking asking() const = 0;
    /// Whether it places the whole workload, or does the like, many times over.
    virtual bool heavy() const { return false; }
    /// Offers what the cluster now has, and keeps what was chosen.
    virtual void followCluster() {}
    /// These take the selected pod or node as the subject, and give whether that changed the question.
    virtual bool takePod() { return false; }
    virtual bool takeNode() { return false; }

Q_SIGNALS:
    void edited();

protected:
    const Document& document() const { return document_; }
    const Cluster& cluster() const { return *document_.cluster(); }
    QVBoxLayout& lines() { return *lines_; }
    QHBoxLayout& addLine();

    /// These add a field to a line, and report what the user does to it.
    void addField(QHBoxLayout& line, const char* id, const Phrase& label, QWidget* field, int stretch = 0);
    QComboBox* addChoice(QHBoxLayout& line, const char* id, const Phrase& label, QComboBox* box = nullptr);
    QSpinBox* addNumber(QHBoxLayout& line, const char* id, const Phrase& label, int least, int most, int initial);
    QCheckBox* addSwitch(QHBoxLayout& line, const char* id, const Phrase& label);
    QToolButton* addLink(QHBoxLayout& line, const char* id, const Phrase& label, const std::function<void()>& run);
    /// A line of its own at `position`, which `addRemover` lets the user take away again.
    QHBoxLayout& insertLine(int position);
    void addRemover(QHBoxLayout& line, const std::function<void()>& forget);

private:
    const Document& document_;
    QVBoxLayout* lines_;
};

/// Replaces the items, which are names, after the first `kept`. The current one stays current if it is still there.
void offerNames(QComboBox& box, std::span<const Symbol> names, int kept = 0);
/// Empty for an item that is no name.
Symbol chosenName(const QComboBox& box);
std::vector<Symbol> nodeNamesOf(const Cluster& cluster);
/// Whether even a heavy question is worth asking unbidden.
bool isSmall(const Cluster& cluster);

} // namespace numascape::ui
