#include "core/scheduling/selector_words.h"

#include "core/model/selector_values.h"

namespace numascape::scheduling {
namespace {

Phrase mismatch(const NodeTerm& term, Symbol nodeName, const Labels& nodeLabels) {
    const auto differs = [](const Requirement& requirement, Symbol value) {
        return phrase("scheduler", "The node must match %1, but has %2=%3.")
            .with(spelling(requirement), requirement.key, value);
    };
    for (const Requirement& requirement : term.labels.requirements) {
        const Symbol* value = nodeLabels.find(requirement.key);
        if (requirement.holdsFor(value))
            continue;
        return value
                   ? differs(requirement, *value)
                   : phrase("scheduler", "The node must match %1, but has no such label.").with(spelling(requirement));
    }
    for (const Requirement& field : term.fields)
        if (!field.holdsFor(&nodeName))
            return differs(field, nodeName);
    return phrase("scheduler", "An empty node affinity term matches no node.");
}

} // namespace

std::string spelling(const Requirement& requirement) {
    std::string values;
    for (const Symbol value : requirement.values)
        values.append(values.empty() ? "" : ", ").append(value.str());
    const std::string& key = requirement.key.str();
    const bool single = requirement.values.size() == 1;
    switch (requirement.op) {
    case Requirement::Operator::In:
        return single ? key + '=' + values : key + " in (" + values + ')';
    case Requirement::Operator::NotIn:
        return single ? key + "!=" + values : key + " notin (" + values + ')';
    case Requirement::Operator::Exists:
        return key;
    case Requirement::Operator::DoesNotExist:
        return '!' + key;
    case Requirement::Operator::Gt:
        return key + '>' + values;
    case Requirement::Operator::Lt:
        return key + '<' + values;
    }
    return key;
}

std::string spelling(const Selector& selector) {
    std::string text;
    for (const Requirement& requirement : selector.requirements)
        text.append(text.empty() ? "" : ", ").append(spelling(requirement));
    return text.empty() ? "{}" : text;
}

std::string spelling(const Taint& taint) {
    return taint.key.str() + (taint.value.empty() ? "" : '=' + taint.value.str()) + ':' +
           toValue(taint)["effect"].text();
}

std::string shortKey(Symbol key) {
    constexpr std::size_t longest = 13;
    std::string name = key.str().substr(key.str().rfind('/') + 1);
    if (name.size() <= longest)
        return name;
    std::size_t cut = longest - 1;
    // Not inside a UTF-8 sequence.
    while (cut > 0 && (name[cut] & 0xC0) == 0x80)
        --cut;
    return name.substr(0, cut) + "…";
}

void noteMismatch(std::span<const NodeTerm> terms, const NodeSpec& node, Section& notes) {
    addNote(notes, mismatch(terms.empty() ? NodeTerm() : terms.front(), node.name, node.labels), Tone::Bad);
    if (terms.size() > 1)
        addNote(notes, phrase("scheduler", "It matches none of the other terms either."), Tone::Bad);
}

} // namespace numascape::scheduling
