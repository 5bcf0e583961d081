#include "ui/base/charts/plot.h"

#include <QChart>
#include <QGraphicsScene>
#include <QLegend>
#include <QPainter>
#include <QValueAxis>

namespace numascape::ui {

QPointF Plot::pointOf(QPointF value) const {
    return {box.left() + (value.x() - x.low) / x.length() * box.width(),
            box.bottom() - (value.y() - y.low) / y.length() * box.height()};
}

void Plot::paint(QPainter& painter, const QList<QAbstractSeries*>& series) const {
    QGraphicsScene scene;
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    auto* chart = new QChart;
    scene.addItem(chart);
    chart->setBackgroundVisible(false);
    chart->legend()->hide();
    for (QAbstractSeries* one : series)
        chart->addSeries(one);
    for (const auto& [span, edge] : {std::pair(x, Qt::AlignBottom), std::pair(y, Qt::AlignLeft)}) {
        auto* axis = new QValueAxis;
        axis->setVisible(false);
        chart->addAxis(axis, edge);
        for (QAbstractSeries* one : series)
            one->attachAxis(axis);
        axis->setRange(span.low, span.high);
    }
    chart->setPlotArea(box);
    const QRectF withStrokes = box.adjusted(-4, -4, 4, 4);
    painter.setBrush(Qt::NoBrush); // or Qt Charts fills a dashed line with whichever was used last
    scene.render(&painter, withStrokes, withStrokes);
}

} // namespace numascape::ui
