#include "ui/commands/forms/names.h"

#include "core/io/limits.h"
#include "core/model/input_error.h"
#include "core/model/selector_values.h"

#include <QRegularExpression>

namespace numascape::ui {
namespace {

QStringList typedItems(const QString& typed) {
    static const QRegularExpression separator(QStringLiteral(R"([,\s]+)"));
    return typed.split(separator, Qt::SkipEmptyParts);
}

QString keyAndValue(Symbol key, Symbol value) {
    return QString::fromStdString(value.empty() ? key.str() : key.str() + '=' + value.str());
}

} // namespace

std::string checkedName(const QString& typed) {
    static const QRegularExpression valid(QStringLiteral(R"(^[\w.-]{1,253}$)"));
    if (!valid.match(typed.trimmed()).hasMatch())
        throw InputError(phrase("forms", "A name is made of letters, digits, dots and dashes."));
    return typed.trimmed().toStdString();
}

std::string stemOf(std::string_view name) {
    const std::size_t dash = name.find_last_not_of("0123456789");
    const bool numbered = dash != std::string_view::npos && dash > 0 && dash + 1 < name.size() && name[dash] == '-';
    return std::string(numbered ? name.substr(0, dash) : name);
}

std::vector<Symbol> freeNodeNames(const Cluster& cluster, const std::string& name, std::size_t count) {
    const std::string stem = stemOf(name);
    const QString digits = QString::fromStdString(name.substr(std::min(stem.size() + 1, name.size())));
    std::vector<Symbol> names;
    Symbol next(name);
    for (qlonglong number = digits.left(15).toLongLong() + 1; names.size() < count; ++number) {
        if (!cluster.indexOf(next))
            names.push_back(next);
        next = Symbol(stem + '-' + QString::number(number).rightJustified(digits.size(), u'0').toStdString());
    }
    return names;
}

Quantity readTypedAmount(Symbol name, const QString& typed) {
    const Value holder = Value::map({{name.str(), typed.isEmpty() ? "0" : typed.toStdString()}});
    const Quantity amount = holder[name.str()].quantity();
    // This limit keeps the total of all replicas from overflowing.
    const std::int64_t most = name == resource::cpu ? 1'000'000 : io::limit::amount >> 10;
    if (amount < Quantity() || amount.units() > most)
        throw InputError(phrase("forms", "%1 must be from 0 to %2").with(name, Quantity::fromUnits(most).str()));
    if (name != resource::cpu && !amount.isWhole())
        throw InputError(
            phrase("forms", "%1 must be a whole number; m means a thousandth, and Mi a mebibyte").with(name));
    return amount;
}

Labels readTypedLabels(const QString& typed) {
    Labels labels;
    for (const QString& item : typedItems(typed)) {
        if (item.startsWith(u'=') || item.count(u'=') > 1)
            throw InputError(phrase("forms", "\"%1\" is no label; write key=value.").with(item.toStdString()));
        labels[Symbol(item.section(u'=', 0, 0).toStdString())] = Symbol(item.section(u'=', 1).toStdString());
    }
    return labels;
}

QString typedForm(const Labels& labels) {
    QStringList items;
    for (const auto& [key, value] : labels)
        items << keyAndValue(key, value);
    return items.join(", ");
}

std::vector<Taint> readTypedTaints(const QString& typed) {
    std::vector<Taint> taints;
    for (const QString& item : typedItems(typed))
        for (const auto& [key, value] : readTypedLabels(item.section(u':', 0, 0)))
            taints.push_back(readTaint(
                Value::map({{"key", key}, {"value", value}, {"effect", item.section(u':', 1).toStdString()}})));
    return taints;
}

QString typedForm(const std::vector<Taint>& taints) {
    QStringList items;
    for (const Taint& taint : taints)
        items << keyAndValue(taint.key, taint.value) + ':' + QString::fromStdString(toValue(taint)["effect"].text());
    return items.join(", ");
}

} // namespace numascape::ui
