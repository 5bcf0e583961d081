#include "ui/commands/forms/scheduler_dialog.h"

#include "core/scheduling/scheduler_kind.h"
#include "core/text/words.h"
#include "ui/commands/forms/settings_form.h"

#include <QComboBox>
#include <QFormLayout>

namespace numascape::ui {

std::vector<SchedulerProfile> effectiveProfiles(const Catalog& catalog) {
    std::vector<SchedulerProfile> profiles = catalog.schedulers;
    if (profiles.empty())
        profiles.push_back({.name = defaultScheduler});
    if (!catalog.forcedSchedulerKind.empty())
        for (SchedulerProfile& profile : profiles)
            profile.kind = catalog.forcedSchedulerKind;
    return profiles;
}

SchedulerDialog::SchedulerDialog(Document& document, QWidget& parent)
    : ChangeDialog(document, parent, text::say(phrase("forms", "Scheduler")), text::say(phrase("forms", "Apply"))),
      profiles_(effectiveProfiles(*document.cluster()->catalog)), name_(new QComboBox), kind_(new QComboBox),
      settings_(new SettingsForm) {
    for (const SchedulerProfile& each : profiles_) {
        name_->addItem(QString::fromStdString(each.name.str()));
        if (document.pod() && document.pod()->spec->schedulerName == each.name)
            name_->setCurrentIndex(name_->count() - 1);
    }
    kind_->setObjectName("kind");
    for (const SchedulerKind& kind : schedulerKinds())
        kind_->addItem(QString::fromStdString(kind.version), QString::fromStdString(kind.name));
    QFormLayout* form = alignedForm();
    fields().addLayout(form);
    addFormRow(*form, text::say(phrase("forms", "Profile")), name_);
    addFormRow(*form, text::say(phrase("forms", "Scheduler")), kind_);
    form->setRowVisible(name_, profiles_.size() > 1);
    fields().addWidget(settings_);
    showProfile();

    connect(name_, &QComboBox::currentIndexChanged, this, &SchedulerDialog::showProfile);
    connect(kind_, &QComboBox::currentIndexChanged, this, [this] {
        profile().standsIn &= profile().kind == chosenValue(*kind_);
        profile().kind = chosenValue(*kind_);
        showProfile();
    });
    connect(settings_, &SettingsForm::edited, this, [this] {
        profile().standsIn = false;
        profile().config = settings_->value();
        tryChange();
    });
}

SchedulerProfile& SchedulerDialog::profile() {
    return profiles_[name_->currentIndex()];
}

void SchedulerDialog::showProfile() {
    const QSignalBlocker quiet(kind_);
    kind_->setCurrentIndex(kind_->findData(QString::fromStdString(profile().kind)));
    settings_->setSettings(
        offeredBy(document().cluster()->catalog->schedulerVersion, findSchedulerKind(profile().kind)->settings),
        profile().config);
    tryChange();
}

std::vector<Step> SchedulerDialog::steps() const {
    settings_->requireUsable();
    // A forced scheduler kind also serves pods that name no known profile, so it is kept while all profiles have it.
    const std::string& forced = document().cluster()->catalog->forcedSchedulerKind;
    const bool holds = std::ranges::count(profiles_, forced, &SchedulerProfile::kind) == std::ssize(profiles_);
    return {step::SetSchedulers{profiles_, holds ? forced : std::string()}};
}

} // namespace numascape::ui
