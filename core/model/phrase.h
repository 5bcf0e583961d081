#pragma once

#include "core/model/id_set.h"
#include "core/model/symbol.h"

#include <concepts>
#include <string>
#include <variant>
#include <vector>

namespace numascape {

/// Shown as "1.5 GiB".
struct Bytes {
    std::int64_t count = 0;
};
/// Shown as a number of CPUs without a unit: "0.25".
struct Millicores {
    std::int64_t count = 0;
};
/// A fraction shown as "44%".
struct Percent {
    double fraction = 0;
};
/// Shown as "$1,240" or "12.50 CHF".
struct Money {
    double amount = 0;
    Symbol currency;
    bool isDifference = false; ///< Then a gain has a plus sign.
};

/// Text for people, kept as data until core/text puts it into their language. Operands fill %1 to %9 in one pass,
/// so a name that holds "%2" stays a name. A number, a name or a set converts to a Phrase that shows just that.
struct Phrase {
    /// An English sentence that is translated. In a counted one, "(s)" and "{one|many}" follow %n.
    struct Template {
        const char* context;
        const char* english;
        int count;
    };
    /// The operands, joined by commas.
    struct List {};

    Phrase() = default;
    Phrase(std::string text) : content(std::move(text)) {}
    Phrase(Symbol name) : content(name.str()) {}
    template <std::integral Integer>
    Phrase(Integer number) : content(static_cast<std::int64_t>(number)) {}
    Phrase(double number) : content(number) {}
    Phrase(Bytes bytes) : content(bytes) {}
    Phrase(Millicores cpus) : content(cpus) {}
    Phrase(Percent share) : content(share) {}
    Phrase(Money sum) : content(sum) {}
    template <typename Tag>
    Phrase(const IdSet<Tag>& ids) : content(ids.str()) {}
    /// A literal would escape translation: use `phrase`, or std::string for an upstream name.
    Phrase(const char*) = delete;

    template <typename... Operands>
    Phrase with(Operands&&... values) && {
        (operands.emplace_back(std::forward<Operands>(values)), ...);
        return std::move(*this);
    }
    bool empty() const { return std::holds_alternative<std::monostate>(content); }

    std::variant<std::monostate, Template, List, std::string, std::int64_t, double, Bytes, Millicores, Percent, Money>
        content;
    std::vector<Phrase> operands;
};

/// Has the parameters of QCoreApplication::translate, so that lupdate collects it. Both texts must be literals:
///     phrase("kubelet", "%n whole core(s): CPUs %1", nullptr, cores).with(cpus)
inline Phrase phrase(const char* context, const char* english, std::nullptr_t = nullptr, std::int64_t count = -1) {
    Phrase result;
    result.content = Phrase::Template{context, english, static_cast<int>(std::min<std::int64_t>(count, INT32_MAX))};
    return result;
}

inline bool isSameTemplate(const Phrase& left, const Phrase& right) {
    const auto* one = std::get_if<Phrase::Template>(&left.content);
    const auto* other = std::get_if<Phrase::Template>(&right.content);
    return one && other && std::string_view(one->english) == other->english;
}

inline Phrase listOf(std::vector<Phrase> items) {
    Phrase result;
    result.content = Phrase::List{};
    result.operands = std::move(items);
    return result;
}

} // namespace numascape
