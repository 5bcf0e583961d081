#pragma once

class QMenuBar;

namespace numascape::ui {

class PanelArea;
struct Features;

/// Fills the menu bar. An action's shortcut works only if the action stands here.
void addMenus(QMenuBar& bar, Features& features, PanelArea& area);
/// The menus that the pod list, the map and the node view pop up.
void addContextMenus(const Features& features);

} // namespace numascape::ui
