#pragma once

#include "core/planning/step.h"

#include <QLineEdit>

namespace numascape::ui {

class Document;

/// The type of a pool's nodes, searched among the clouds' instance types, the presets and the cluster's own types.
class TypeField final : public QLineEdit {
    Q_OBJECT
public:
    explicit TypeField(const Document& document);

    /// Throws InputError for a name that is none of those.
    step::NodeType type() const;

Q_SIGNALS:
    /// A name was taken from the list, or confirmed with Enter.
    void chosen();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    const Document& document_;
};

} // namespace numascape::ui
