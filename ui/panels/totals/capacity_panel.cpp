#include "core/text/words.h"
#include "ui/base/document/fleet.h"
#include "ui/base/widgets/card.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/menu_link.h"
#include "ui/base/widgets/picture_view.h"
#include "ui/base/widgets/task.h"
#include "ui/base/widgets/when_shown.h"
#include "ui/panels/totals/capacity_picture.h"
#include "ui/panels/totals/totals_panels.h"

#include <QBoxLayout>
#include <QToolButton>

namespace numascape::ui {
namespace {

class CapacityView final : public PictureView {
public:
    void setUse(const CapacityUse& use, Measure measure) {
        bars_ = std::make_shared<CapacityPicture>(use, measure);
        setAccessibleName(bars_->title());
        setPicture(bars_);
    }
    int partCount() const override { return static_cast<int>(bars_->rows().size()); }
    Part part(int index) const override {
        const CapacityPicture::Row& row = bars_->rows()[index];
        return {row.name + ": " + row.figure, bars_->boxOf(index)};
    }

protected:
    QString tipAt(QPointF point) const override {
        for (int index = 0; index < partCount(); ++index)
            if (bars_->boxOf(index).contains(point))
                return plainTip(part(index).name, bars_->rows()[index].meaning);
        return {};
    }

private:
    std::shared_ptr<CapacityPicture> bars_;
};

class CapacityPanel final : public Card {
public:
    explicit CapacityPanel(const Fleet& fleet) : view_(new CapacityView) {
        view_->setObjectName("capacity");
        view_->setFocusPolicy(Qt::NoFocus);
        body().addWidget(view_, 1);
        chooser_ = menuLink([this](QMenu& menu) {
            for (const Measure measure : {Measure::Cpu, Measure::Memory, Measure::Gpus})
                if (measure != Measure::Gpus || use_.capacity.gpus > 0)
                    addChoice(menu, text::say(titleOf(measure)), measure == measure_,
                              [this, measure] { present(measure); });
        });
        chooser_->setObjectName("capacityMeasure");
        addControl(chooser_);
        present(measure_);
        auto* refresher = new WhenShown(*this, [this, &fleet] {
            counting_.start(
                [cluster = fleet.now()->cluster()](Progress& /*progress*/) { return capacityUseOf(*cluster); },
                [this](const CapacityUse& use) {
                    use_ = use;
                    present(amountOf(use.capacity, measure_) > 0 ? measure_ : Measure::Cpu);
                });
        });
        connect(&fleet, &Fleet::changed, refresher, &WhenShown::request);
    }

private:
    void present(Measure measure) {
        measure_ = measure;
        view_->setUse(use_, measure);
        setTitle(view_->accessibleName());
        setChosen(*chooser_, text::say(titleOf(measure)));
    }

    CapacityView* view_;
    QToolButton* chooser_ = nullptr;
    Task counting_;
    CapacityUse use_;
    Measure measure_ = Measure::Cpu;
};

} // namespace

QWidget* makeCapacityPanel(const Fleet& fleet) {
    return new CapacityPanel(fleet);
}

} // namespace numascape::ui
