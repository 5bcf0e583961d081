#pragma once

#include "core/model/setting.h"
#include "core/planning/scenario.h"

namespace numascape {

class Arguments;

/// What a question is asked about.
struct Subject {
    ClusterPtr cluster;
    std::vector<MachinePtr> machines; ///< Those that were read, whether or not a node has them.
    Scenario scenario;                ///< What led to `cluster`.
};

/// One option of a command. The command line takes it by its name, and a question's form gives it a field.
/// Unlike a Setting, it is stored nowhere, may be repeated, and may offer what the cluster has.
struct Option {
    /// How a form asks for the value.
    enum class Field {
        None, ///< The option is only on the command line.
        Switch,
        Integer,
        Percent,  ///< A number from 0 to 100.
        Factor,   ///< 1.2 is shown as +20%.
        Choice,   ///< One of `choices`.
        Pod,      ///< NAMESPACE/NAME
        Selector, ///< KEY=VALUE, with a key from `choices`.
        Variant,  ///< As Variant::parse reads it.
    };
    /// The number that may follow a value, as in "shop/web=4".
    enum class Suffix { None, Count, Price };
    struct Number {
        double least = 0;
        double most = 0;
        double fallback = 0; ///< If it is below `least`, it means "not given", and a form shows `unsetLabel`.
    };

    const char* name = nullptr;
    const char* valueName = nullptr; ///< For --help. Null if the option takes no value.
    Phrase help;
    bool required = false;

    Field field = Field::None;
    Phrase label;
    bool newLine = false; ///< Otherwise its field stands beside the one before it.
    bool folds = false;   ///< A form shows this field, and all that follow it, only on demand.
    Phrase addLabel;      ///< If there is one, the form has a row for each value, and this link adds a row.
    Phrase unsetLabel;    ///< If there is one, the form offers to leave the option out, under this name.
    const char* alternative = nullptr; ///< The option that the form gives instead, when this one is left out.
    Suffix suffix = Suffix::None;
    Number number;     ///< For the value, or for its suffix.
    bool slow = false; ///< A switch that makes the answer take long. A form starts with it on only in a small cluster.

    std::function<std::vector<Setting::Choice>(const Subject&)> choices;
    /// Further values, too many for a list, that a form finds as the user types.
    std::function<std::vector<std::string>()> searchable;
    /// Whether it can be given together with the other arguments. Null: always.
    std::function<bool(const Arguments&)> applies;
};

/// A required `--pod`.
Option podOption();
/// `--orders`, with its default, and `--seed`.
Option ordersOption(int fallback);
Option seedOption();
/// `--spare`, `--lose-zone` and `--highest-use`: what a fleet promises.
Option spareOption(int fallback);
Option loseZoneOption();
Option highestUseOption(Phrase label, int fallback);
/// `--pool`, which a form may leave out for all pools.
Option poolOption(const char* valueName, Phrase help);
/// Each name, shown as it is.
std::vector<Setting::Choice> choicesOf(std::span<const Symbol> names);
std::vector<Setting::Choice> nodeChoices(const Subject& subject);

} // namespace numascape
