#include "core/questions/arguments.h"

#include "core/model/spelling.h"
#include "core/planning/lookup.h"

#include <QString>

#include <stdexcept>

namespace numascape {

Arguments::Arguments(std::vector<Option> options) : options_(std::move(options)) {
    for (const Option& each : options_)
        texts_.try_emplace(each.name);
}

std::string Arguments::text(const char* name) const {
    const std::vector<std::string>& values = texts(name);
    if (values.empty() || values.front().empty())
        throw missingOption(name);
    if (std::ranges::count(values, values.front()) != std::ssize(values))
        throw UsageError(phrase("command", "--%1 can be given only once").with(std::string(name)));
    return values.front();
}

int Arguments::integer(const char* name) const {
    return has(name) ? integerFrom(text(name), option(name)) : static_cast<int>(option(name).number.fallback);
}

double Arguments::decimal(const char* name) const {
    return has(name) ? decimalFrom(text(name), option(name)) : option(name).number.fallback;
}

std::size_t Arguments::choiceIndex(const char* name, const std::vector<std::string>& known) const {
    const auto found = has(name) ? std::ranges::find(known, text(name)) : known.begin();
    if (found == known.end())
        throw UsageError(phrase("command", "--%1 takes one of %2, not \"%3\"")
                             .with(std::string(name), listOfNames(known), text(name)));
    return found - known.begin();
}

Pod Arguments::pod(const std::string& given, const Cluster& cluster) const {
    const Symbol key = podKey(given);
    const auto supplied = std::ranges::find(pods_, key, &Pod::key);
    return supplied == pods_.end() ? requirePod(cluster, key).pod : *supplied;
}

const Option& Arguments::option(std::string_view name) const {
    const auto found = std::ranges::find(options_, name, &Option::name);
    if (found == options_.end())
        throw std::out_of_range(std::string(name));
    return *found;
}

Symbol podKey(const std::string& given) {
    return Symbol(given.find('/') == std::string::npos ? "default/" + given : given);
}

std::pair<std::string, std::string> splitSuffix(const std::string& given) {
    const std::size_t equals = given.rfind('=');
    if (equals == std::string::npos)
        return {given, {}};
    return {given.substr(0, equals), given.substr(equals + 1)};
}

double decimalFrom(const std::string& given, const Option& option) {
    bool read = false;
    const double value = QString::fromStdString(given).toDouble(&read);
    if (read && value >= option.number.least && value <= option.number.most)
        return value;
    throw UsageError(phrase("command", "--%1 takes a number from %2 to %3, not \"%4\"")
                         .with(std::string(option.name), option.number.least, option.number.most, given));
}

int integerFrom(const std::string& given, const Option& option) {
    const auto least = static_cast<int>(option.number.least);
    const auto most = static_cast<int>(option.number.most);
    bool read = false;
    const int value = QString::fromStdString(given).toInt(&read);
    if (read && value >= least && value <= most)
        return value;
    throw UsageError(phrase("command", "--%1 takes a whole number from %2 to %3, not \"%4\"")
                         .with(std::string(option.name), least, most, given));
}

Orders ordersFrom(const Arguments& arguments) {
    return {arguments.integer("orders"), static_cast<std::uint64_t>(arguments.integer("seed"))};
}

std::optional<KubernetesVersion> versionFrom(const Arguments& arguments, const char* name) {
    if (!arguments.has(name))
        return std::nullopt;
    const std::string given = arguments.text(name);
    if (const std::optional<KubernetesVersion> version = KubernetesVersion::parse(given))
        return version;
    throw UsageError(phrase("command", "--%1 takes a version such as 1.31, not \"%2\"").with(std::string(name), given));
}

UsageError missingOption(const char* name) {
    return UsageError(phrase("command", "--%1 is needed").with(std::string(name)));
}

} // namespace numascape
