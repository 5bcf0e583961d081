#pragma once

#include "core/model/input_error.h"
#include "core/model/resources.h"

#include <set>
#include <unordered_map>
#include <vector>

namespace numascape::io {

/// The names behind one line of the summary, which shows only the first few.
class Tally {
public:
    void add(Symbol name) { names_.insert(name); }
    bool empty() const { return names_.empty(); }
    std::int64_t count() const { return std::ssize(names_); }
    Phrase names() const;
    /// Adds the line with the names as its last operand, unless there are none.
    void tell(std::vector<Phrase>& lines, Phrase line) const;

private:
    std::set<Symbol> names_;
};

/// Keeps the sums over a whole cluster well inside 64 bits.
class AmountGuard {
public:
    /// Throws InputError, and counts nothing, if a sum would pass the limit.
    void add(const Resources& amounts);

private:
    std::unordered_map<Symbol, std::int64_t> totals_;
};

/// `wanted`, or the first of wanted-2, wanted-3... that is free.
std::string unusedName(const std::string& wanted, const std::function<bool(const std::string&)>& isTaken);

} // namespace numascape::io
