#pragma once

#include "ui/panels/node/machine_layout.h"

#include <map>

namespace numascape::ui::nodeview {

/// Lays out the devices of one NUMA node: a box for each PCIe root, with a line of cards for each kind of device in it.
/// The roots, and the cards whose root is unknown, hang side by side from one bus.
class DeviceRack {
public:
    /// Without `wired` there is no bus, since there are no CPUs in sight that it could lead to.
    DeviceRack(std::span<const DeviceCard> cards, const Density& density, bool wired);

    /// The least that the width allows.
    double height(double width) const { return arrange(leastUnit_, {}, width, nullptr); }
    /// With the widest cards that keep that height. The bus lies at the top of the room.
    void place(QPointF corner, double width, MachineLayout& layout) const;

private:
    struct Shelf {
        std::vector<DeviceCard> cards;
        bool named = true; ///< If not, they are too many, and each is a small square.
        bool divided = false;
    };
    struct Group {
        Symbol root;
        bool framed = true;
        std::map<NodeDevice::Kind, Shelf> shelves;
    };

    /// A `unit` is the width of a named card.
    QSizeF cardSize(const Shelf& shelf, double unit) const;
    double paddingOf(const Group& group) const { return group.framed ? density_.innerPadding : 0; }
    double widthOfGroup(const Group& group, double unit, double most) const;
    /// These two give the height, and add to `layout` if there is one.
    double arrangeGroup(const Group& group, double unit, QPointF corner, double width, MachineLayout* layout) const;
    double arrange(double unit, QPointF corner, double width, MachineLayout* layout) const;

    const Density& density_;
    bool wired_;
    std::vector<Group> groups_;
    double leastUnit_;
    double widestUnit_;
};

/// By NUMA id; under nothing for the cards whose NUMA node is unknown, which are never wired.
std::map<std::optional<int>, DeviceRack> racksOf(std::span<const DeviceCard> cards, const Density& density, bool wired);

} // namespace numascape::ui::nodeview
