#pragma once

#include "core/io/prices/price_words.h"
#include "core/model/prices.h"

#include <QLineEdit>

#include <optional>
#include <string>

namespace numascape::ui {

class Document;

/// As one step that can be undone.
void setPrices(Document& document, const Prices& prices);

/// The monthly price that someone typed, who may also have typed its period and its currency. The currency goes into
/// `prices`. Nothing for an empty text. Throws InputError.
std::optional<double> typedPrice(const QString& typed, io::Period period, Prices& prices);

/// The monthly price of one of a pool's nodes, typed in place.
class PriceField final : public QLineEdit {
public:
    explicit PriceField(Document& document);

    void showPriceOf(const std::string& pool, const std::string& type);

private:
    void take();

    Document& document_;
    std::string pool_;
    std::string type_;
};

} // namespace numascape::ui
