#pragma once

#include <QString>

class QWidget;

namespace numascape::ui {

class GlossaryDialog;

/// Opens the glossary, whose dialog is made when it is first wanted.
class Glossary {
public:
    explicit Glossary(QWidget& window) : window_(window) {}

    /// At the first term, if there is none of that name.
    void open(const QString& term = {});

private:
    QWidget& window_;
    GlossaryDialog* dialog_ = nullptr;
};

} // namespace numascape::ui
