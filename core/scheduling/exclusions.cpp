#include "core/scheduling/exclusions.h"

#include <bit>

namespace numascape::scheduling {

const std::vector<NodeIndex>& Exclusions::follow(const std::vector<bool>* wanted, NodeIndex nodes) {
    changed_.clear();
    if (wanted && wanted->size() == nodes) {
        take(*wanted);
    } else if (wanted || !excluded_.empty()) {
        std::vector<bool> resized = wanted ? *wanted : std::vector<bool>();
        resized.resize(nodes);
        take(resized);
    }
    if (!wanted)
        clear();
    return changed_;
}

void Exclusions::take(const std::vector<bool>& wanted) {
    excluded_.resize(wanted.size());
    std::size_t at = 0;
#ifdef __GLIBCXX__
    // This library has no public way to compare a word at a time, which is sixty times quicker.
    for (constexpr std::size_t word = std::_S_word_bit; at + word <= wanted.size(); at += word)
        for (auto bits = wanted.begin()._M_p[at / word] ^ excluded_.begin()._M_p[at / word]; bits != 0;
             bits &= bits - 1)
            changed_.push_back(static_cast<NodeIndex>(at + std::countr_zero(bits)));
#endif
    for (; at < wanted.size(); ++at)
        if (wanted[at] != excluded_[at])
            changed_.push_back(static_cast<NodeIndex>(at));
    if (!changed_.empty())
        excluded_ = wanted;
}

} // namespace numascape::scheduling
