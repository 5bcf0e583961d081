#include "ui/base/charts/plot.h"

#include <QChart>
#include <QGraphicsScene>
#include <QLegend>
#include <QPainter>
#include <QValueAxis>

namespace numascape::ui {
namespace {

QChart* makeBareChart() {
    auto* scene = new QGraphicsScene;
    scene->setItemIndexMethod(QGraphicsScene::NoIndex);
    auto* chart = new QChart;
    scene->addItem(chart);
    chart->setBackgroundVisible(false);
    chart->legend()->hide();
    for (const Qt::Alignment edge : {Qt::AlignBottom, Qt::AlignLeft}) {
        auto* axis = new QValueAxis;
        axis->setVisible(false);
        chart->addAxis(axis, edge);
    }
    return chart;
}

} // namespace

QPointF Plot::pointOf(QPointF value) const {
    return {box.left() + (value.x() - x.low) / x.length() * box.width(),
            box.bottom() - (value.y() - y.low) / y.length() * box.height()};
}

void Plot::paint(QPainter& painter, const QList<QAbstractSeries*>& series) const {
    // Making one takes longer than drawing with it. It is never destroyed, since its fonts end with the application.
    static QChart* const chart = makeBareChart();
    const QList<QAbstractAxis*> axes = chart->axes();
    for (QAbstractSeries* one : series) {
        chart->addSeries(one);
        for (QAbstractAxis* axis : axes)
            one->attachAxis(axis);
    }
    axes[0]->setRange(x.low, x.high);
    axes[1]->setRange(y.low, y.high);
    chart->setPlotArea(box);
    const QRectF withStrokes = box.adjusted(-4, -4, 4, 4);
    painter.setBrush(Qt::NoBrush); // or Qt Charts fills a dashed line with whichever was used last
    chart->scene()->render(&painter, withStrokes, withStrokes);
    chart->removeAllSeries();
}

} // namespace numascape::ui
