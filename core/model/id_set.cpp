#include "core/model/id_set.h"

#include "core/model/number.h"

namespace numascape {
namespace {

std::string_view withoutSpaces(std::string_view text) {
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    if (start == std::string_view::npos)
        return {};
    return text.substr(start, text.find_last_not_of(" \t\r\n") - start + 1);
}

std::optional<int> parseId(std::string_view text) {
    const std::optional<int> id = parseNumber<int>(withoutSpaces(text));
    return id && *id >= 0 && *id < CpuSet::idLimit ? id : std::nullopt;
}

} // namespace

template <typename Tag>
IdSet<Tag> IdSet<Tag>::range(int first, int last) {
    IdSet result;
    for (int id = first; id <= last; ++id)
        result.insert(id);
    return result;
}

template <typename Tag>
std::optional<IdSet<Tag>> IdSet<Tag>::parse(std::string_view list) {
    IdSet result;
    if (withoutSpaces(list).empty())
        return result;
    for (std::size_t start = 0; start <= list.size();) {
        const std::size_t comma = std::min(list.find(',', start), list.size());
        const std::string_view part = list.substr(start, comma - start);
        const std::size_t dash = part.find('-');
        const std::optional<int> from = parseId(part.substr(0, dash));
        const std::optional<int> to = dash == std::string_view::npos ? from : parseId(part.substr(dash + 1));
        if (!from || !to || *to < *from)
            return std::nullopt;
        result |= range(*from, *to);
        start = comma + 1;
    }
    return result;
}

template <typename Tag>
std::string IdSet<Tag>::str() const {
    std::string list;
    for (int from = first(); from >= 0;) {
        int to = from;
        while (contains(to + 1))
            ++to;
        if (!list.empty())
            list += ',';
        list += std::to_string(from);
        if (to > from)
            list += '-' + std::to_string(to);
        from = firstFrom(to + 1);
    }
    return list;
}

template <typename Tag>
int IdSet<Tag>::last() const {
    for (std::size_t index = wordCount(); index-- > 0;)
        if (word(index) != 0)
            return static_cast<int>(index) * 64 + 63 - std::countl_zero(word(index));
    return -1;
}

template <typename Tag>
std::strong_ordering IdSet<Tag>::operator<=>(const IdSet& other) const {
    for (std::size_t index = std::max(wordCount(), other.wordCount()); index-- > 0;)
        if (word(index) != other.word(index))
            return word(index) <=> other.word(index);
    return std::strong_ordering::equal;
}

template <typename Tag>
std::size_t IdSet<Tag>::hash() const {
    std::uint64_t mixed = 0;
    for (std::size_t index = 0; index < wordCount(); ++index)
        mixed = (std::rotl(mixed, 29) ^ word(index)) * 0x9e3779b97f4a7c15U;
    return mixed ^ (mixed >> 32);
}

template class IdSet<CpuTag>;
template class IdSet<NumaTag>;

} // namespace numascape
