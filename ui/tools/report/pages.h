#pragma once

#include "ui/tools/report/report_look.h"

namespace numascape::ui {

/// Lays blocks out on numbered A4 pages. A block is never cut; one that is taller than a page is shrunk.
class Pages {
public:
    using Writer = std::function<void(Sheet&)>;

    /// In a picture's units.
    static constexpr double width = 740;
    static constexpr double height = 1060;

    /// Starts a new page unless `roomAfter` is left under it, so that a heading stays with what follows.
    void add(Writer write, double roomAfter = 0);
    void turn();
    /// Writes this at the top of each further page, such as a table's header, until it is set to null.
    void repeat(Writer write) { repeated_ = std::move(write); }

    QByteArray pdf(const QString& title) const;

private:
    struct Block {
        std::shared_ptr<Sheet> sheet;
        double top = 0;
    };

    void put(const std::shared_ptr<Sheet>& sheet);

    std::vector<std::vector<Block>> pages_{1};
    double bottom_ = 0;
    Writer repeated_;
};

} // namespace numascape::ui
