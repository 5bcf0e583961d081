#pragma once

#include "ui/base/document/document.h"
#include "ui/base/widgets/task.h"

#include <functional>
#include <optional>

namespace numascape::ui {

/// Whether a step is one that some control makes.
using OwnsStep = std::function<bool(const Step&)>;

/// What a control starts from. While the last change is its own, it edits that one instead of adding another.
struct Footing {
    Footing(const Scenario& scenario, const OwnsStep& owns);

    ClusterPtr base;           ///< The state that its step applies to.
    std::optional<Moment> own; ///< Its change so far.

    /// Null without a change of its own.
    template <typename Kind>
    const Kind* step() const {
        return own ? &std::get<Kind>(own->steps->front()) : nullptr;
    }
};

/// Keeps the document up with a control that moves faster than pods can be placed. It works off the GUI thread, and
/// passes over the values that came and went meanwhile.
class LiveChange final : public QObject {
    Q_OBJECT
public:
    /// Gives the change, or nothing where the control is back at its start. No two run at once.
    using Maker = std::function<std::optional<Moment>(const Footing&)>;

    LiveChange(Document& document, QObject* parent);

    void want(OwnsStep owns, Maker make);
    /// All that is wanted between two calls is one undo step.
    void endSweep();
    bool busy() const { return working_.busy() || next_; }

Q_SIGNALS:
    /// It has caught up, or given up.
    void settled();

private:
    struct Wish {
        OwnsStep owns;
        Maker make;
        int mergeKey = 0;
    };

    void startNext();

    Document& document_;
    Task working_;
    std::optional<Wish> next_;
    int mergeKey_ = 0;
    bool overtaken_ = false; ///< The scenario is no longer the one that the work started from.
};

} // namespace numascape::ui
