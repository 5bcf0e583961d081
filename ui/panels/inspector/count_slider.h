#pragma once

#include <QTimer>
#include <QWidget>

#include <optional>

namespace numascape::ui {

class CountField;
class LimitSlider;

/// A number of replicas or nodes: a slider, a field, and a mark at how many fit.
class CountSlider final : public QWidget {
    Q_OBJECT
public:
    /// The field is named `name`, and the slider that and "Slider".
    CountSlider(const QString& name, const QString& label, int most);

    int count() const;
    /// Neither this nor `setReach` disturbs a sweep or typing.
    void setCount(int wanted);
    /// The slider ends at a round number from `least` up, or further on if the count is near that.
    void setReach(int least);
    int reach() const;
    /// `byQuota`: a quota sets it, and not the nodes.
    void setLimit(std::optional<int> fit, bool byQuota = false);
    QString limitText() const;

Q_SIGNALS:
    void countChosen(int count);
    /// The pointer was pressed or let go, or the typing is over.
    void sweepEnded();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool byQuota_ = false;
    LimitSlider* slider_;
    CountField* field_;
    QTimer typing_;
    int leastReach_ = 0;
};

} // namespace numascape::ui
