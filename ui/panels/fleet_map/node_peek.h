#pragma once

#include "ui/panels/node/node_picture.h"

#include <QWidget>

namespace numascape::ui {

/// A card that floats over the window, with the selected node's cores and the selected pod's ghost.
class NodePeek final : public QWidget {
    Q_OBJECT
public:
    NodePeek(const Document& document, QWidget& window);

    /// Reads the document, and appears above or below `tile`, which is in the window's coordinates.
    void showBeside(const QRect& tile);
    const NodePicture& picture() const { return picture_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Document& document_;
    NodePicture picture_;
    QSizeF size_; ///< Before the zoom.
};

} // namespace numascape::ui
