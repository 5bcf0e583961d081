#include "core/io/assembly/inventory.h"

namespace numascape::io {

template <typename Content>
void Inventory::keep(const Origin& origin, Content content, Loaded& loaded) {
    auto& entries = std::get<std::vector<Entry<Content>>>(entries_);
    constexpr bool isWorkload = std::is_same_v<Content, WorkloadObject>;
    constexpr bool namedByFile = std::is_same_v<Content, HardwareFile> || std::is_same_v<Content, Checkpoint>;
    const Key key{typeid(Content), isWorkload ? origin.kind : Symbol(), namedByFile ? origin.file : origin.name};
    const auto [position, isNew] = positions_.try_emplace(key, entries.size());
    if (isNew) {
        entries.push_back({origin, std::move(content)});
        if (isWorkload)
            workloadPlaces_.push_back(all<PodObject>().size());
    } else if (const Entry<Content>& first = entries[position->second]; first.content != content) {
        // A bundle is collected over minutes, and may catch one object twice.
        if (!origin.bundle.empty() && origin.bundle == first.origin.bundle && origin.file != first.origin.file)
            return repeated_.add(Symbol(origin.title()));
        loaded.faults.push_back(
            origin.locate(InputError(phrase("io", "it is also in %1, line %2, with different content")
                                         .with(first.origin.file, std::to_string(first.origin.line)))));
    }
}

void Inventory::add(Object object, Loaded& loaded) {
    if (object.moment > 0) {
        history_[std::exchange(object.moment, 0)].push_back(std::move(object));
        return;
    }
    if (const auto* passed = std::get_if<Skipped>(&object.content); passed && passed->isRule)
        unmodelledRules_.push_back(object.origin);
    std::visit(
        [&]<typename Content>(Content& content) {
            if constexpr (std::is_same_v<Content, InputError>)
                loaded.faults.push_back(std::move(content));
            else if constexpr (std::is_same_v<Content, Phrase>)
                loaded.summary.notes.push_back(std::move(content));
            else if constexpr (!std::is_same_v<Content, Skipped>)
                keep(object.origin, std::move(content), loaded);
            else if (!content.what.empty())
                loaded.summary.skipped.push_back(std::move(content.what));
            else if (content.holdsPods)
                skippedWorkloads_.push_back(object.origin);
            else
                ++skipped_[object.origin.kind];
        },
        object.content);
}

} // namespace numascape::io
