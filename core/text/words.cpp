#include "core/text/words.h"

#include "core/model/change_phrase.h"

#include <QCoreApplication>
#include <QLocale>
#include <QVarLengthArray>

#include <algorithm>
#include <cmath>

namespace numascape::text {
namespace {

/// At most `decimals` places, and no trailing zeros.
QString rounded(double number, int decimals, QLocale::NumberOptions options = QLocale::OmitGroupSeparator) {
    const double scale = std::pow(10.0, decimals);
    QLocale locale;
    locale.setNumberOptions(options);
    return locale.toString(std::round(number * scale) / scale + 0.0, 'f', QLocale::FloatingPointShortest);
}

/// Cents are shown only where they tell something: below a hundred, unless they are zero.
QString moneyText(const Money& sum) {
    const double cents = std::round(std::abs(sum.amount) * 100);
    const int decimals = cents < 10'000 && std::fmod(cents, 100) != 0 ? 2 : 0;
    const QLocale locale;
    const Symbol code = sum.currency;
    const QString currency = QString::fromStdString(code == "USD"   ? "$"
                                                    : code == "EUR" ? "€"
                                                    : code == "GBP" ? "£"
                                                                    : code.str());
    QString amount = locale.toString(cents / 100, 'f', decimals);
    if (currency.size() == 1)
        amount = locale.toCurrencyString(cents / 100, currency, decimals);
    else if (!currency.isEmpty())
        amount += QChar(QChar::Nbsp) + currency;
    if (cents > 0 && (sum.amount < 0 || sum.isDifference))
        amount.prepend(sum.amount < 0 ? u'−' : u'+');
    return amount;
}

/// Chinese has a space between its own characters and Latin words or numbers, and nowhere else. A translator cannot
/// know which of them an operand will begin or end with.
void spaceAsChinese(QString& words, qsizetype seam) {
    const qsizetype from = seam > 0 && words[seam - 1] == u' ' ? seam - 1 : seam;
    const qsizetype to = seam < words.size() && words[seam] == u' ' ? seam + 1 : seam;
    if (from == 0 || to == words.size())
        return;
    const auto isHan = [](QChar character) { return character.script() == QChar::Script_Han; };
    const auto isWideMark = [](QChar character) { return QStringView(u"，。、：；？！（）“”").contains(character); };
    const QChar left = words[from - 1];
    const QChar right = words[to];
    if ((isHan(left) && isHan(right)) || isWideMark(left) || isWideMark(right))
        words.remove(from, to - from);
    else if (isHan(left) != isHan(right) && left.isLetterOrNumber() && right.isLetterOrNumber())
        words.replace(from, to - from, u' ');
}

QString fillOperands(const QString& pattern, const std::vector<Phrase>& operands) {
    QString result;
    QVarLengthArray<qsizetype, 18> seams;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == u'%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : -1;
        if (number >= 1 && number <= std::ssize(operands)) {
            seams.push_back(result.size());
            result += say(operands[number - 1]);
            seams.push_back(result.size());
            ++at;
        } else {
            result += pattern[at];
        }
    }
    if (QLocale().language() == QLocale::Chinese)
        for (; !seams.empty(); seams.pop_back())
            spaceAsChinese(result, std::min(seams.back(), result.size()));
    return result;
}

struct Speaker {
    const std::vector<Phrase>& operands;

    QString operator()(std::monostate /*nothing*/) const { return {}; }
    QString operator()(const Phrase::Template& sentence) const {
        QString pattern = QCoreApplication::translate(sentence.context, sentence.english, nullptr, sentence.count);
        // Qt has filled in %n without separators.
        if (sentence.count >= 1000)
            pattern.replace(QString::number(sentence.count), (*this)(std::int64_t{sentence.count}));
        return fillOperands(pattern, operands);
    }
    QString operator()(Phrase::List /*list*/) const {
        return sayEach(operands).join(QCoreApplication::translate("words", ", ", "between the items of a list"));
    }
    QString operator()(const std::string& name) const { return QString::fromStdString(name); }
    // An id that may be long, such as a port or a line, is passed as a string.
    QString operator()(std::int64_t whole) const { return QLocale().toString(qlonglong{whole}); }
    QString operator()(double real) const { return rounded(real, 4); }
    QString operator()(Millicores cpus) const {
        return rounded(static_cast<double>(cpus.count) / 1000, 3, QLocale::DefaultNumberOptions);
    }
    QString operator()(Percent share) const { return rounded(share.fraction * 100, 0) + u'%'; }
    QString operator()(const Money& sum) const { return moneyText(sum); }
    QString operator()(Bytes bytes) const {
        constexpr std::array units{"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
        auto amount = static_cast<double>(bytes.count);
        std::size_t unit = 0;
        for (; std::abs(amount) >= 1024; ++unit)
            amount /= 1024;
        if (bytes.count == 0)
            return QStringLiteral("0");
        return rounded(amount, std::abs(amount) < 10 ? 2 : 1) + QChar(QChar::Nbsp) + QLatin1String(units[unit]);
    }
};

} // namespace

QString say(const Phrase& words) {
    return std::visit(Speaker{words.operands}, words.content);
}

QStringList sayEach(std::span<const Phrase> phrases) {
    QStringList texts;
    for (const Phrase& each : phrases)
        texts << say(each);
    return texts;
}

QString say(const InputError& error) {
    QStringList parts;
    if (!error.file.empty())
        parts << QString::fromStdString(error.line > 0 ? error.file + ':' + std::to_string(error.line) : error.file);
    if (!error.object.empty())
        parts << QString::fromStdString(error.object);
    parts << say(error.cause);
    return parts.join(QStringLiteral(": "));
}

std::optional<double> numberIn(const Phrase& words) {
    if (const auto* whole = std::get_if<std::int64_t>(&words.content))
        return static_cast<double>(*whole);
    if (const auto* real = std::get_if<double>(&words.content))
        return *real;
    if (const auto* bytes = std::get_if<Bytes>(&words.content))
        return static_cast<double>(bytes->count);
    if (const auto* cpus = std::get_if<Millicores>(&words.content))
        return static_cast<double>(cpus->count) / 1000;
    if (const auto* sum = std::get_if<Money>(&words.content))
        return sum->amount;
    const auto* share = std::get_if<Percent>(&words.content);
    return share ? std::optional(share->fraction) : std::nullopt;
}

bool isNumericColumn(std::size_t rowCount, const std::function<Phrase(std::size_t row)>& cellAt) {
    bool hasNumber = false;
    for (std::size_t row = 0; row < rowCount; ++row) {
        const Phrase cell = cellAt(row);
        // A range or a change, such as "7 to 9", stands among numbers as one of them.
        const auto numbers =
            std::ranges::count_if(cell.operands, [](const Phrase& each) { return numberIn(each).has_value(); });
        if (numberIn(cell) || (cell.operands.size() == 2 && numbers >= (isChangePhrase(cell) ? 1 : 2)))
            hasNumber = true;
        else if (!say(cell).isEmpty())
            return false;
    }
    return hasNumber;
}

} // namespace numascape::text
