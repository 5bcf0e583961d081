#pragma once

#include "core/io/live/prometheus.h"

#include <QDialog>

class QLineEdit;
class QSpinBox;

namespace numascape::ui {

/// Asks where to read a history of use from. It starts from the last answers, which stay on this computer and out of
/// the scenario, so that nobody else's file chooses which server is asked. It deletes itself when it closes.
class PrometheusDialog : public QDialog {
    Q_OBJECT
public:
    explicit PrometheusDialog(QWidget& parent);

    io::PrometheusQuery query() const;

private:
    void remember() const;

    QLineEdit* url_;
    QSpinBox* days_;
    QLineEdit* match_;
    QLineEdit* tokenFile_;
};

} // namespace numascape::ui
