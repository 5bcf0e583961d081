#include "ui/panels/tables/table_panel.h"

#include "core/io/save.h"
#include "core/model/ranges.h"
#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/file_dialogs.h"
#include "ui/base/widgets/labels.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QMetaMethod>
#include <QMouseEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>

#include <algorithm>
#include <numeric>
#include <span>

namespace numascape::ui {
namespace {

std::vector<int> positionsUpTo(std::size_t count) {
    std::vector<int> positions(count);
    std::iota(positions.begin(), positions.end(), 0);
    return positions;
}

/// Takes from the widest, which are names, so that they do not push the numbers out of sight.
void narrowToFit(std::span<int> widths, int room, int narrowest) {
    for (int excess = std::reduce(widths.begin(), widths.end()) - room; excess > 0 && !widths.empty(); --excess) {
        int& widest = *std::ranges::max_element(widths);
        if (widest <= narrowest)
            return;
        --widest;
    }
}

/// Shortens a name in its middle, since names differ at their end, and a sentence at its end.
class CellDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = option->text.contains(u' ') ? Qt::ElideRight : Qt::ElideMiddle;
    }
};

QTableView* makeRowView(TableModel& model) {
    auto* view = new QTableView;
    view->setModel(&model);
    view->setItemDelegate(new CellDelegate(view));
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setShowGrid(false);
    view->setProperty("role", QLatin1String("rows"));
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    view->verticalHeader()->hide();
    view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    QHeaderView& header = *view->horizontalHeader();
    header.setHighlightSections(false);
    header.setResizeContentsPrecision(60);
    header.setSortIndicator(-1, Qt::AscendingOrder);
    header.setSortIndicatorShown(false);
    header.setSortIndicatorClearable(true);
    return view;
}

} // namespace

TablePanel::TablePanel(const QString& name, QWidget* parent)
    : QWidget(parent), model_(new TableModel(this)), view_(makeRowView(*model_)), footer_(paragraphLabel({}, "muted")),
      saveButton_(linkButton(text::say(phrase("tables", "Save as CSV…")))) {
    setObjectName(name);
    setFocusProxy(view_);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(footer_, 1);
    bottom->addWidget(saveButton_, 0, Qt::AlignBottom);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(view_, 1);
    column->addLayout(bottom);

    QHeaderView* header = view_->horizontalHeader();
    view_->addAction(text::say(phrase("tables", "Copy")), this, &TablePanel::copy);
    view_->addAction(saveButton_->text(), this, &TablePanel::askWhereToSave);
    view_
        ->addAction(text::say(phrase("tables", "Sort by this column")), QKeySequence(Qt::Key_S), this,
                    [this, header] {
                        const int current = view_->currentIndex().column();
                        const bool ascends = sortOrder().column == current && sortOrder().order == Qt::AscendingOrder;
                        header->setSortIndicator(current, ascends ? Qt::DescendingOrder : Qt::AscendingOrder);
                    })
        ->setShortcutContext(Qt::WidgetShortcut);
    view_->installEventFilter(this);
    view_->viewport()->installEventFilter(this);

    connect(saveButton_, &QToolButton::clicked, this, &TablePanel::askWhereToSave);
    connect(&saving_, &Task::failed, this, &TablePanel::setRemark);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this] {
        if (make_)
            load(make_);
    });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (quiet_)
            return;
        const int current = view_->currentIndex().row();
        const bool chosen = current >= 0 && view_->selectionModel()->isRowSelected(current);
        const TableSource::Subject subject = chosen ? model_->subjectAt(current) : TableSource::Subject();
        Q_EMIT rowChosen(subject.node, subject.pod);
    });
    connect(&Appearance::instance(), &Appearance::changed, this, [this] {
        fittedHeader_.clear();
        fitColumns();
    });
}

TableSort TablePanel::sortOrder() const {
    const QHeaderView& header = *view_->horizontalHeader();
    return {header.sortIndicatorSection(), header.sortIndicatorOrder()};
}

void TablePanel::setTable(ReportTable table, ClusterPtr about) {
    make_ = nullptr;
    loading_.cancel();
    view_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    view_->setAccessibleName(text::say(table.title));
    fittedHeader_.clear();
    present(SortedTable::of(TableSource::of(std::move(table), std::move(about)), {}));
}

void TablePanel::load(std::function<TableSource()> make) {
    make_ = std::move(make);
    loading_.start([work = make_, sort = sortOrder()](Progress& /*progress*/) { return SortedTable::of(work(), sort); },
                   [this](SortedTable sorted) { present(std::move(sorted)); });
}

void TablePanel::present(SortedTable sorted) {
    const auto keyOf = [](const TableSource::Subject& subject) {
        return subject.pod.empty() ? subject.node : subject.pod;
    };
    std::vector<TableSource::Subject> kept = selection();
    if (constexpr std::size_t mostKept = 16; kept.size() > mostKept)
        kept.clear();
    const int currentColumn = std::max(0, view_->currentIndex().column());
    const QPoint scrolled(view_->horizontalScrollBar()->value(), view_->verticalScrollBar()->value());

    quiet_ = true;
    make_ = [source = sorted.source] { return source; };
    model_->setTable(std::move(sorted));
    for (const TableSource::Subject& subject : kept)
        for (int row = 0; row < model_->rowCount() && !keyOf(subject).empty(); ++row)
            if (keyOf(model_->subjectAt(row)) == keyOf(subject)) {
                view_->selectionModel()->setCurrentIndex(model_->index(row, currentColumn),
                                                         QItemSelectionModel::Select | QItemSelectionModel::Rows);
                break;
            }
    quiet_ = false;
    // Without columns, the summary stands alone and says why.
    view_->setVisible(model_->columnCount() > 0);
    saveButton_->setVisible(model_->columnCount() > 0);
    footer_->setAlignment(model_->columnCount() > 0 ? Qt::AlignVCenter : Qt::AlignCenter);
    fitColumns();
    view_->horizontalScrollBar()->setValue(scrolled.x());
    view_->verticalScrollBar()->setValue(scrolled.y());
    setRemark({});
    Q_EMIT loaded();
}

void TablePanel::fitColumns() {
    const QStringList header = text::sayEach(model_->table().source.header);
    const bool same = std::exchange(fittedHeader_, header) == header;
    const Appearance& appearance = Appearance::instance();
    view_->verticalHeader()->setDefaultSectionSize(appearance.scaled(23));
    std::vector<int> before;
    std::vector<int> widths;
    std::size_t throughNumbers = 0;
    for (int column = 0; column < model_->columnCount(); ++column) {
        before.push_back(same ? view_->columnWidth(column) : 0);
        view_->resizeColumnToContents(column);
        widths.push_back(std::min(view_->columnWidth(column), appearance.scaled(420)));
        if (model_->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt() & Qt::AlignRight)
            throughNumbers = widths.size();
    }
    narrowToFit(std::span(widths).first(throughNumbers), width() - view_->verticalScrollBar()->sizeHint().width(),
                appearance.scaled(120));
    for (int column = 0; column < model_->columnCount(); ++column)
        view_->setColumnWidth(column, std::max(before[column], widths[column]));
}

std::vector<int> TablePanel::selectedRows() const {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    return rows;
}

std::vector<TableSource::Subject> TablePanel::selection() const {
    return mapped(selectedRows(), [this](int row) { return model_->subjectAt(row); });
}

void TablePanel::select(const std::function<bool(const TableSource::Subject&)>& fits) {
    if (std::ranges::any_of(selection(), fits))
        return;
    int row = 0;
    while (row < model_->rowCount() && !fits(model_->subjectAt(row)))
        ++row;
    quiet_ = true;
    const int across = view_->horizontalScrollBar()->value();
    view_->selectionModel()->setCurrentIndex(model_->index(row, 0),
                                             QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    view_->horizontalScrollBar()->setValue(across);
    quiet_ = false;
}

void TablePanel::selectAll(const std::function<bool(const TableSource::Subject&)>& fits) {
    std::vector<int> wanted;
    QItemSelection rows;
    for (int row = 0; row < model_->rowCount(); ++row) {
        if (!fits(model_->subjectAt(row)))
            continue;
        const int top = !wanted.empty() && wanted.back() == row - 1 ? rows.takeLast().top() : row;
        rows.select(model_->index(top, 0), model_->index(row, model_->columnCount() - 1));
        wanted.push_back(row);
    }
    // Selecting them anew would disturb a Shift or a drag that is under way.
    std::vector<int> selected = selectedRows();
    std::ranges::sort(selected);
    if (selected == wanted)
        return;
    quiet_ = true;
    view_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    quiet_ = false;
}

void TablePanel::setRemark(const QString& remark) {
    footer_->setText(remark.isEmpty() ? text::say(model_->table().source.summary) : remark);
    setRole(*footer_, remark.isEmpty() ? "muted" : "");
}

void TablePanel::copy() const {
    std::vector<int> rows = selectedRows();
    std::ranges::sort(rows);
    QApplication::clipboard()->setText(
        model_->table().asCsv(rows.empty() ? positionsUpTo(model_->table().rows.size()) : rows, u'\t'));
}

void TablePanel::askWhereToSave() {
    chooseFileToSave(*this, phrase("tables", "Save as CSV"), text::say(phrase("tables", "CSV files (*.csv)")),
                     objectName() + QLatin1String(".csv"), [this](const QString& path) { saveCsv(path); });
}

void TablePanel::saveCsv(const QString& path) {
    saving_.start(
        [path, table = model_->table()](Progress& /*progress*/) {
            io::writeFile(path, table.asCsv(positionsUpTo(table.rows.size()), u',').toUtf8());
            return path;
        },
        [this](const QString& saved) {
            setRemark(text::say(phrase("tables", "Saved as %1").with(QDir::toNativeSeparators(saved).toStdString())));
        });
}

bool TablePanel::eventFilter(QObject* target, QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type == QEvent::KeyPress || type == QEvent::ShortcutOverride) &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy)) {
        event->accept(); // ahead of the window's own Copy
        if (type == QEvent::KeyPress)
            copy();
        return true;
    }
    if (target != view_->viewport() || !isSignalConnected(QMetaMethod::fromSignal(&TablePanel::rowDragged)))
        return false;
    if (type == QEvent::MouseButtonPress)
        pressedAt_ = static_cast<QMouseEvent*>(event)->pos();
    if (type != QEvent::MouseMove || !pressedAt_ || static_cast<QMouseEvent*>(event)->buttons() != Qt::LeftButton)
        return false;
    const QModelIndex index = view_->indexAt(*pressedAt_);
    if (index.isValid() && (static_cast<QMouseEvent*>(event)->pos() - *pressedAt_).manhattanLength() >=
                               QApplication::startDragDistance()) {
        pressedAt_.reset();
        const TableSource::Subject subject = model_->subjectAt(index.row());
        Q_EMIT rowDragged(subject.node, subject.pod);
    }
    return true;
}

} // namespace numascape::ui
