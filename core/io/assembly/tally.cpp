#include "core/io/assembly/tally.h"

#include "core/io/limits.h"

namespace numascape::io {

Phrase Tally::names() const {
    constexpr std::int64_t shown = 3;
    std::vector<Phrase> first(names_.begin(), std::next(names_.begin(), std::min(count(), shown)));
    if (count() > shown)
        first.emplace_back(std::string("…"));
    return listOf(std::move(first));
}

void Tally::tell(std::vector<Phrase>& lines, Phrase line) const {
    if (!empty())
        lines.push_back(std::move(line).with(names()));
}

void AmountGuard::add(const Resources& amounts) {
    for (const auto& [name, amount] : amounts)
        if (amount > limit::totalAmount - totals_[name])
            throw InputError(phrase("io", "with it, the cluster's total of %1 passes the limit of %2")
                                 .with(name, resource::amount(name, limit::totalAmount)));
    for (const auto& [name, amount] : amounts)
        totals_[name] += amount;
}

std::string unusedName(const std::string& wanted, const std::function<bool(const std::string&)>& isTaken) {
    std::string name = wanted;
    for (int suffix = 2; isTaken(name); ++suffix)
        name = wanted + '-' + std::to_string(suffix);
    return name;
}

} // namespace numascape::io
