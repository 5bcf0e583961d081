#pragma once

#include "core/scheduling/resource_scores.h"

/// The arguments of the resource scores in a profile, and their fields in a form. Readers throw InputError.
namespace numascape::scheduling {

/// From 0 to `highest`, as typed into the form's field of that name.
std::int64_t integerFromText(const std::string& name, const std::string& text, std::int64_t highest);
/// The position of the text among `names`; 0 if there is no text.
std::size_t readOneOf(const Value& value, std::span<const char* const> names);
/// A list of {name, weight}; an empty or absent one gives `defaults`, each of weight 1.
std::vector<ResourceWeight> readResourceWeights(const Value& list, const std::vector<Symbol>& defaults);
/// `ratio` is the block that holds `shape`, which only RequestedToCapacityRatio reads.
FitStrategy readFitStrategy(const Value& type, const Value& ratio);

/// Over a plugin's `args`: `scoringStrategy.type`. Choosing the ratio also gives each of the `ratioFields` of
/// `scoringStrategy` a shape, if it has none.
Setting fitStrategySetting(std::string id, std::vector<std::string> ratioFields);
/// Over `args`: the shape in that field of `scoringStrategy`, as "0:0, 100:10".
Setting shapeSetting(std::string id, const std::string& ratioField);
/// Over `args`: one resource's weight in the list at `path`; 0 takes it off the list.
Setting resourceWeightSetting(std::string id, std::vector<std::string> path, Symbol name, std::vector<Symbol> defaults);

} // namespace numascape::scheduling
