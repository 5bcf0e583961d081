#pragma once

#include "ui/base/document/document.h"

class QMenu;

namespace numascape::ui {

/// Fills `menu` with the node labels that the map can be grouped by.
void fillGroupMenu(QMenu& menu, Document& document);
/// The same for the Fleet layout's map, which has pools and zones first.
void fillCardsMenu(QMenu& menu, Document& document);
/// "pool", "zone", or the label itself.
Phrase titleOfCardsBy(Symbol label);
void fillColourMenu(QMenu& menu, Document& document);
/// "Filter", with how many are on.
QString filterCaption(const MapOptions& options);
/// Fills `menu` with the label values and namespaces that the map can be narrowed to.
void fillFilterMenu(QMenu& menu, Document& document);
/// The label that most likely names the pools of a cluster that is too large to take in ungrouped; else empty.
Symbol suggestedGrouping(const Cluster& cluster);

} // namespace numascape::ui
