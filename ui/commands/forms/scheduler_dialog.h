#pragma once

#include "ui/commands/forms/change_dialog.h"

class QComboBox;

namespace numascape::ui {

class SettingsForm;

/// The catalog's profiles, with its forced scheduler kind, if any, written into each.
std::vector<SchedulerProfile> effectiveProfiles(const Catalog& catalog);

/// Each profile's kind, strategy, plugins and weights.
class SchedulerDialog final : public ChangeDialog {
    Q_OBJECT
public:
    SchedulerDialog(Document& document, QWidget& parent);

protected:
    std::vector<Step> steps() const override;

private:
    SchedulerProfile& profile();
    void showProfile();

    std::vector<SchedulerProfile> profiles_;
    QComboBox* name_;
    QComboBox* kind_;
    SettingsForm* settings_;
};

} // namespace numascape::ui
