#pragma once

#include "core/model/setting.h"

#include <QWidget>

#include <span>

class QComboBox;
class QFormLayout;
class QLabel;

namespace numascape::ui {

/// A form whose labels line up with those of every other form in a dialog.
QFormLayout* alignedForm(QWidget* parent = nullptr);
QLabel* addFormRow(QFormLayout& form, const QString& label, QWidget* field);
QLabel* addFormHeading(QFormLayout& form, const QString& text);
/// Replaces the items. The current one stays current if it is still there.
void offerChoices(QComboBox& box, std::span<const Setting::Choice> choices);
std::string chosenValue(const QComboBox& box);

/// A field for each Setting, under the headings of their groups. Only those that apply are shown.
class SettingsForm : public QWidget {
    Q_OBJECT
public:
    explicit SettingsForm(QWidget* parent = nullptr);

    void setSettings(std::vector<Setting> settings, Value initial);
    /// The settings as edited. A field whose text cannot be used counts with its last valid text.
    const Value& value() const { return value_; }
    /// Throws InputError while a field holds text that cannot be used.
    void requireUsable() const;

Q_SIGNALS:
    void edited();

private:
    struct Field {
        Setting setting;
        QWidget* editor = nullptr;
        QLabel* heading = nullptr;
        std::function<void(const QString&)> show;
        std::optional<Phrase> fault;
    };

    void makeEditor(std::size_t index);
    void write(std::size_t index, const QString& typed);
    void refresh(const QWidget* beingEdited);

    QFormLayout* form_;
    std::vector<Field> fields_;
    Value value_;
};

} // namespace numascape::ui
