#pragma once

#include "ui/base/document/document.h"
#include "ui/base/paint/picture.h"

#include <span>

namespace numascape::ui {

/// One picture that can be exported.
struct ExportView {
    std::string id; ///< As in `render --view`.
    Phrase name;
    QSizeF (*room)(const Document&) = nullptr; ///< In which it looks best.
    bool needsPod = false;
    bool followsPod = false;    ///< Unless a node is named, it shows the one where the pod runs or would go.
    bool showsFindings = false; ///< Those that the Fleet was given.
    /// The document must outlive the picture.
    std::unique_ptr<Picture> (*make)(const Document&) = nullptr;
    /// Whether a picture on screen is this view.
    bool (*matches)(const Picture*) = nullptr;
};

/// The whole window comes first.
std::span<const ExportView> exportViews();
/// `id` must be one of theirs.
const ExportView& exportView(std::string_view id);

} // namespace numascape::ui
