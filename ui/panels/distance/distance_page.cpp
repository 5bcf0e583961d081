#include "ui/panels/distance/distance_page.h"

#include "core/text/words.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/picture_view.h"
#include "ui/base/widgets/when_shown.h"
#include "ui/panels/distance/distance_picture.h"

namespace numascape::ui {
namespace {

/// Its parts are the sentences, then the cells of the matrix row by row.
class DistancePage final : public PictureView {
public:
    DistancePage(Document& document, PodDrag& drag) : document_(document) {
        setObjectName(QStringLiteral("distanceView"));
        setAccessibleName(text::say(phrase("distance", "Distance")));
        drag.addTarget(*viewport(), [this](QPoint /*point*/) {
            return document_.node() ? Drop{Drop::Kind::Node, document_.node()->name()} : Drop();
        });
        connect(&document_, &Document::selectionChanged, new WhenShown(*this, [this] { refresh(); }),
                &WhenShown::request);
    }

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

private:
    const DistanceMatrix* matrix() const { return picture_ ? picture_->matrix() : nullptr; }

    void refresh() {
        picture_ = std::make_shared<DistancePicture>(document_);
        picture_->inviteToSelect();
        setPicture(picture_);
        setStatusTip(picture_->subtitle());
        setWindowTitle(picture_->title());
    }

    Document& document_;
    std::shared_ptr<DistancePicture> picture_;
};

} // namespace

QWidget* makeDistancePage(Document& document, PodDrag& drag) {
    return new DistancePage(document, drag);
}

} // namespace numascape::ui
