#pragma once

#include <QString>

namespace numascape::text {

/// Installs a language for the whole program: "en", "de" or "zh_CN"; empty follows the system.
void useLanguage(const QString& code);

} // namespace numascape::text
