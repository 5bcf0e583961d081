#pragma once

#include "core/questions/arguments.h"
#include "ui/base/document/document.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLineEdit;
class QSpinBox;
class QToolButton;

namespace numascape::ui {

/// The caption and editors for one value of an option. The main editor's object name is the option's.
class OptionField : public QWidget {
    Q_OBJECT
public:
    const Option& option() const { return option_; }
    /// Adds its value, as the command line would give it. Throws InputError if it cannot be used.
    void write(Arguments& arguments) const;
    /// Offers what the cluster now has, and keeps what was chosen.
    virtual void followCluster() {}
    /// These choose the pod or node that is selected in the window, and return whether that changed the value.
    virtual bool takePod() { return false; }
    virtual bool takeNode() { return false; }
    /// For a new row of a repeated option: chooses `value` or, if that is empty, one that `others` do not have.
    virtual void startAt(const std::string& /*value*/, std::span<OptionField* const> /*others*/) {}
    /// An option's only row cannot be removed, and hides its count, which would mean nothing.
    void setOnlyRow(bool only);
    /// Adds the editor of the option's suffix, and the link that removes a row, where the option has those.
    void addRowEnd();

Q_SIGNALS:
    void edited();
    void removeRequested();

protected:
    OptionField(const Option& described, const Document& source);

    virtual void writeValue(Arguments& arguments) const = 0;
    const Document& document() const { return document_; }
    QHBoxLayout& line() { return *line_; }
    void addEditor(const char* id, const Phrase& caption, QWidget* editor, int stretch = 0);
    void addComboBox(const char* id, const Phrase& caption, QComboBox* box);
    QSpinBox* addSpinBox(const char* id, const Phrase& caption, double least, double most, double initial);

private:
    const Option& option_;
    const Document& document_;
    QHBoxLayout* line_;
    QSpinBox* count_ = nullptr;
    QLineEdit* price_ = nullptr;
    QToolButton* remove_ = nullptr;
};

/// The field that `option.field` names, which must not be None. The option must outlive it.
OptionField* makeField(const Option& option, const Document& document);
OptionField* makeVariantField(const Option& option, const Document& document);
/// The changes, as ID=VALUE, that a form starts with: bin packing, and another topology policy than the selected
/// node's.
std::vector<std::string> suggestedVariants(const Document& document);

InputError chosenTwice(const Phrase& what);
/// Whether even a slow question is answered soon enough to be asked without the user's go-ahead.
bool isSmall(const Cluster& cluster);

} // namespace numascape::ui
