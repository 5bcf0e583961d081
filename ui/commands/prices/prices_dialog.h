#pragma once

#include "core/io/prices/price_words.h"

#include <QDialog>

#include <optional>
#include <string>

class QComboBox;
class QLabel;
class QTableView;

namespace numascape::ui {

class Document;
class PriceModel;

/// All prices in one table, into which they are typed, pasted or read. OK makes them the document's.
class PricesDialog final : public QDialog {
    Q_OBJECT
public:
    /// It opens itself, and deletes itself when it closes.
    PricesDialog(Document& document, QWidget& window);

    /// Adds the prices of a table or a Prices object. It asks for the period where the text does not give it.
    void takeText(const std::string& content, std::optional<io::Period> assumed = {});
    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeUnitRow();
    void setUpTable();
    void paste();
    void readFile(const QString& path);
    void askForPeriod(const std::string& content);
    void showTotal();
    void say(const QString& words, const char* role);

    Document& document_;
    PriceModel* model_;
    QTableView* table_;
    QComboBox* currency_;
    QLabel* total_;
    QLabel* message_;
    bool refusedTyping_ = false; ///< The last price that was typed could not be used.
};

} // namespace numascape::ui
