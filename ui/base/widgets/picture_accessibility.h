#pragma once

namespace numascape::ui {

/// Presents the parts of every PictureView to screen readers as its children. Calling it again does nothing.
void makePicturesAccessible();

} // namespace numascape::ui
