#pragma once

class QAction;

namespace numascape::ui {

class Document;
class NodeView;

/// A switch that draws reads over the node view: from the selected pod's CPUs to its memory or, without a pod, from
/// the first CPUs to near and far memory. The view owns it.
QAction* makeShowReadsAction(const Document& document, NodeView& view, QAction& pause);

} // namespace numascape::ui
