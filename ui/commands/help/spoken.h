#pragma once

#include <QCoreApplication>

namespace numascape::ui {

/// A text of a lesson or of the glossary in the user's language; a teacher's own text stays as it is.
inline QString spoken(const std::string& text) {
    return QCoreApplication::translate("lessons", text.c_str());
}

} // namespace numascape::ui
