#include "ui/tools/export/step_series.h"

#include "core/io/save.h"
#include "core/text/words.h"

namespace numascape::ui {

StepSeries::StepSeries(const Document& source, FigureOptions options, QString path, Symbol pod, Symbol node)
    : options_(options), path_(std::move(path)), pod_(pod), node_(node) {
    if (options_.height == 0) {
        const QSize size = Figure(source, options_, QStringLiteral("-")).size();
        options_.width = size.width();
        options_.height = size.height();
    }
    document_.open(source.scenario(), source.title());
    MapOptions map = source.mapOptions();
    map.overlay.reset();
    document_.setMapOptions(std::move(map));
}

QString StepSeries::pathOf(std::size_t position) const {
    const auto digits = static_cast<int>(std::max<qsizetype>(2, QString::number(count() - 1).size()));
    return QString(path_).insert(path_.lastIndexOf(u'.'), QStringLiteral("-%1").arg(position, digits, 10, QChar(u'0')));
}

void StepSeries::write(std::size_t position) {
    document_.setCursor(position);
    if (const auto found = pod_.empty() ? std::nullopt : document_.cluster()->findPod(pod_))
        document_.selectPod(found->pod);
    document_.selectNode(node_);

    const Phrase note =
        position == 0 ? phrase("export", "At the start")
                      : phrase("export", "Step %1 of %2: %3")
                            .with(position, count() - 1, describe(document_.scenario().moments[position - 1].event));
    io::writeFile(pathOf(position), Figure(document_, options_, text::say(note)).bytes(*formatOf(path_)));
}

} // namespace numascape::ui
