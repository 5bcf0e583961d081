#pragma once

#include "ui/base/widgets/task.h"
#include "ui/panels/tables/table_model.h"

#include <QWidget>

class QLabel;
class QTableView;
class QToolButton;

namespace numascape::ui {

/// A table that sorts by any column, copies its selected rows, and saves itself as CSV.
class TablePanel : public QWidget {
    Q_OBJECT
public:
    /// `name` is the object's name, and what a saved file is called at first.
    explicit TablePanel(const QString& name, QWidget* parent = nullptr);

    void setTable(ReportTable table, ClusterPtr about = {});
    /// Calls `make`, and sorts, off the GUI thread; the old rows stay until then. Rows about the same pod, or else the
    /// same node, stay selected.
    void load(std::function<TableSource()> make);
    bool busy() const { return loading_.busy(); }

    /// In the order in which they were selected.
    std::vector<TableSource::Subject> selection() const;
    /// Selects the first row that fits, or none, without a signal. A selection that holds such a row stays.
    void select(const std::function<bool(const TableSource::Subject&)>& fits);
    /// Selects every row that fits and no other, without a signal.
    void selectAll(const std::function<bool(const TableSource::Subject&)>& fits);
    /// Shown under the table in place of its summary, unless empty.
    void setRemark(const QString& remark);
    /// Every row, in the order shown.
    void saveCsv(const QString& path);

    QTableView& view() { return *view_; }

Q_SIGNALS:
    void loaded();
    /// The user has changed the selection; these are of the row selected last, or empty.
    void rowChosen(numascape::Symbol node, numascape::Symbol pod);
    void rowDragged(numascape::Symbol node, numascape::Symbol pod);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    TableSort sortOrder() const;
    std::vector<int> selectedRows() const;
    void present(SortedTable sorted);
    void fitColumns();
    void copy() const;
    void askWhereToSave();

    TableModel* model_;
    QTableView* view_;
    QLabel* footer_;
    QToolButton* saveButton_;
    QStringList fittedHeader_; ///< The columns whose widths are set; the user may have changed those since.
    std::function<TableSource()> make_;
    std::optional<QPoint> pressedAt_;
    bool quiet_ = false;
    Task loading_;
    Task saving_;
};

} // namespace numascape::ui
