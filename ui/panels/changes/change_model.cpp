#include "ui/panels/changes/change_model.h"

#include "core/planning/changes/changes.h"
#include "core/planning/money/change_cost.h"
#include "core/text/words.h"
#include "ui/base/widgets/labels.h"
#include "ui/commands/forms/changing.h"

namespace numascape::ui {

/// Rows come and go at the end, so that the view keeps its place and its current row.
void ChangeModel::setScenario(const Scenario& scenario) {
    const int had = rowCount();
    const int has = static_cast<int>(scenario.moments.size());
    if (has > had)
        beginInsertRows({}, had, has - 1);
    else if (has < had)
        beginRemoveRows({}, has, had - 1);
    std::vector<std::optional<Line>> kept(scenario.moments.size());
    for (int row = 0; row < std::min(had, has); ++row)
        if (scenario.at(row) == scenario_.at(row) && scenario.at(row + 1) == scenario_.at(row + 1) &&
            scenario.moments[row].inEffect() && scenario_.moments[row].inEffect())
            kept[row] = effects_[row];
    if (scenario.prices != scenario_.prices)
        kept.assign(kept.size(), std::nullopt);
    effects_ = std::move(kept);
    prices_.reset();
    scenario_ = scenario;
    if (has > had)
        endInsertRows();
    else if (has < had)
        endRemoveRows();
    if (has > 0)
        Q_EMIT dataChanged(index(0), index(has - 1));
}

int ChangeModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(scenario_.moments.size());
}

const Line& ChangeModel::effectOf(std::size_t index) const {
    static const Line later{phrase("changes", "later on the timeline"), Tone::Muted};
    if (index >= scenario_.cursor && scenario_.moments[index].inEffect())
        return later;
    std::optional<Line>& effect = effects_[index];
    if (effect)
        return *effect;
    const Moment& moment = scenario_.moments[index];
    effect = describeEffect(*scenario_.at(index), moment);
    if (scenario_.prices.empty() || !moment.inEffect())
        return *effect;
    const NodePrices& prices = prices_ ? *prices_ : prices_.emplace(scenario_);
    // A chip cuts a long line short, and trouble matters more than money.
    if (const Phrase cost = describe(costOfChange(scenario_.at(index), moment.after, prices), scenario_.prices);
        !cost.empty())
        effect->text = effect->tone == Tone::Bad ? phrase("money", "%1 · %2").with(effect->text, cost)
                                                 : phrase("money", "%1 · %2").with(cost, effect->text);
    return *effect;
}

QVariant ChangeModel::data(const QModelIndex& index, int role) const {
    const auto row = static_cast<std::size_t>(index.row());
    const Moment& moment = scenario_.moments[row];
    const auto title = [&] { return text::say(titleOfChange(*scenario_.at(row), moment)); };
    switch (role) {
    case Qt::DisplayRole:
        return title();
    case Qt::AccessibleTextRole:
        return QString(title() + ": " + text::say(effectOf(row).text));
    case Qt::ToolTipRole:
        return plainTip(text::say(describe(moment.event)), text::say(effectOf(row).text));
    case Qt::CheckStateRole:
        return moment.enabled ? Qt::Checked : Qt::Unchecked;
    case EffectRole:
        return text::say(effectOf(row).text);
    case ToneRole:
        return static_cast<int>(effectOf(row).tone);
    case InEffectRole:
        return moment.inEffect() && row < scenario_.cursor;
    default:
        return {};
    }
}

} // namespace numascape::ui
