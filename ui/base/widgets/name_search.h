#pragma once

#include <functional>
#include <string>
#include <vector>

class QCompleter;
class QLineEdit;

namespace numascape::ui {

/// Makes the field offer those of many names that contain what is typed. `names` is called at the first keystroke.
QCompleter& addNameSearch(QLineEdit& field, std::function<std::vector<std::string>()> names);

} // namespace numascape::ui
