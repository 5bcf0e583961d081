#include "core/model/spelling.h"

#include "core/model/input_error.h"

#include <numeric>

namespace numascape {
namespace {

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + ((letter | 0x20) == (to[j - 1] | 0x20) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::optional<std::string_view> likelyMeant(std::string_view name, std::span<const std::string_view> known) {
    const auto nearest = std::ranges::min_element(known, {}, [&](auto other) { return editDistance(name, other); });
    if (std::ranges::find(known, name) != known.end() || nearest == known.end() || editDistance(name, *nearest) > 2)
        return std::nullopt;
    return *nearest;
}

void checkSpelling(const Value& field, std::span<const std::string_view> known) {
    const std::string name = field.key().substr(0, 80);
    if (const std::optional<std::string_view> meant = likelyMeant(name, known))
        throw InputError(phrase("value", "there is no field \"%1\"; did you mean %2?").with(name, std::string(*meant)),
                         field.line());
}

} // namespace numascape
