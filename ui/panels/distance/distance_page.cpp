#include "ui/panels/distance/distance_page.h"

#include "core/text/words.h"
#include "ui/base/widgets/animation.h"
#include "ui/base/widgets/button_row.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/when_shown.h"
#include "ui/panels/distance/distance_picture.h"
#include "ui/panels/distance/latency_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QToolButton>

namespace numascape::ui {
namespace {

/// Its parts are the sentences, then the cells of the matrix row by row.
class DistanceView final : public PictureView {
public:
    DistanceView(Document& document, QAction& pause) : document_(document), animation_(new Animation(*this, pause)) {
        setObjectName(QStringLiteral("distanceView"));
        setAccessibleName(text::say(phrase("distance", "Distance")));
        connect(animation_, &Animation::advanced, this, [this](double seconds) {
            if (picture_)
                viewport()->update(toViewport(picture_->moveReadsTo(seconds_ += seconds)));
        });
    }

    void refresh() {
        picture_ = std::make_shared<DistancePicture>(document_, reader_);
        picture_->inviteToSelect();
        picture_->moveReadsTo(seconds_);
        animation_->setWanted(picture_->hasPaths());
        setPicture(picture_);
    }
    bool moves() const { return picture_->hasPaths(); }

    int partCount() const override {
        const std::size_t side = matrix() ? matrix()->ids().size() : 0;
        return picture_ ? static_cast<int>(picture_->sentences().size() + side * side) : 0;
    }

    Part part(int index) const override {
        const auto& sentences = picture_->sentences();
        if (index < std::ssize(sentences))
            return {text::say(sentences[index].first.text), sentences[index].second};
        const std::vector<int>& ids = matrix()->ids();
        const std::size_t row = (index - sentences.size()) / ids.size();
        const std::size_t column = (index - sentences.size()) % ids.size();
        return {matrix()->describe({ids[row], ids[column]}), matrix()->cellOf(row, column)};
    }

protected:
    QString tipAt(QPointF point) const override {
        const std::optional<DistanceMatrix::Pair> pair = matrix() ? matrix()->pairAt(point) : std::nullopt;
        return pair ? plainTip({}, matrix()->describe(*pair)) : QString();
    }

    void clicked(QPointF point) override {
        if (const std::optional<DistanceMatrix::Pair> pair = matrix() ? matrix()->pairAt(point) : std::nullopt) {
            reader_ = pair->first;
            seconds_ = 0;
            refresh();
        }
    }

private:
    const DistanceMatrix* matrix() const { return picture_ ? picture_->matrix() : nullptr; }

    Document& document_;
    Animation* animation_;
    std::shared_ptr<DistancePicture> picture_;
    std::optional<int> reader_;
    double seconds_ = 0;
};

class DistancePage final : public QWidget {
public:
    DistancePage(Document& document, PodDrag& drag, QAction& pause, QAction& measure)
        : document_(document), paths_(new DistanceView(document, pause)), latencies_(new LatencyView),
          tabs_(new QButtonGroup(this)), pause_(pauseButton(pause)) {
        auto* row = new ButtonRow;
        row->add(tabButton(*tabs_, 0, text::say(phrase("distance", "Ways to memory"))));
        row->add(tabButton(*tabs_, 1, text::say(phrase("distance", "All measurements"))));
        tabs_->button(0)->setChecked(true);
        tabs_->button(1)->setObjectName(QStringLiteral("allMeasurements"));
        row->add(pause_);
        row->add(actionLink(measure));

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(2);
        for (PictureView* view : std::initializer_list<PictureView*>{paths_, latencies_}) {
            column->addWidget(view, 1);
            drag.addTarget(*view->viewport(), [this](QPoint /*point*/) {
                return document_.node() ? Drop{Drop::Kind::Node, document_.node()->name()} : Drop();
            });
        }
        column->addWidget(row);
        latencies_->hide();
        setFocusProxy(paths_);
        connect(tabs_, &QButtonGroup::idClicked, this, [this] {
            refresh();
            setFocus();
        });
        connect(&document_, &Document::selectionChanged, new WhenShown(*this, [this] { refresh(); }),
                &WhenShown::request);
    }

private:
    void refresh() {
        const bool showsPaths = tabs_->checkedId() == 0;
        if (showsPaths)
            paths_->refresh();
        else
            latencies_->showLatencies(std::make_shared<LatencyPicture>(document_));
        paths_->setVisible(showsPaths);
        latencies_->setVisible(!showsPaths);
        pause_->setVisible(showsPaths && paths_->moves());
        PictureView* shown = showsPaths ? static_cast<PictureView*>(paths_) : latencies_;
        setFocusProxy(shown);
        setStatusTip(shown->shownPicture()->subtitle());
        setWindowTitle(shown->shownPicture()->title());
    }

    Document& document_;
    DistanceView* paths_;
    LatencyView* latencies_;
    QButtonGroup* tabs_;
    QToolButton* pause_;
};

} // namespace

QWidget* makeDistancePage(Document& document, PodDrag& drag, QAction& pause, QAction& measure) {
    return new DistancePage(document, drag, pause, measure);
}

} // namespace numascape::ui
