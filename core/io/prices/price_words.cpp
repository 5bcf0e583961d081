#include "core/io/prices/price_words.h"

#include "core/io/limits.h"
#include "core/model/input_error.h"
#include "core/model/prices.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <utility>

namespace numascape::io {
namespace {

QRegularExpression periodForm(const QString& latin, const QString& chinese) {
    return QRegularExpression("(?<![a-zäöüéñ])(?:" + latin + ")(?![a-zäöüéñ])|" + chinese,
                              QRegularExpression::CaseInsensitiveOption);
}

/// By Period.
const std::array<QRegularExpression, 4>& periodForms() {
    static const std::array forms{
        periodForm("hour(?:ly|s)?|hrs?|(?<=/)h|(?<=/ )h|stunde|std|stündlich|heure|horaire|hora", "小时|時間"),
        periodForm("day|daily|tag|täglich|jour|día", "每天|/天"),
        periodForm("month(?:ly)?|mo|mon|mth|monat(?:lich|spreis)?|mois|mensuel|mes|mensual", "月"),
        periodForm("year(?:ly)?|yr|annual(?:ly)?|annum|jahr|jährlich|annuel|año|anual", "每年|/年")};
    return forms;
}

const QRegularExpression& codeForm() {
    static const QRegularExpression form(
        "(?<![a-z])(?:USD|EUR|GBP|CHF|JPY|CNY|RMB|INR|CAD|AUD|NZD|SGD|HKD|TWD|KRW|SEK|NOK|DKK|PLN|CZK|HUF|RON|BRL|MXN|"
        "ZAR|ILS|AED|SAR|RUB|UAH|IDR|THB|VND|MYR|PHP)(?![a-z])",
        QRegularExpression::CaseInsensitiveOption);
    return form;
}

const QRegularExpression& signForm() {
    static const QRegularExpression form(R"((?:US|CA|AU|NZ|HK|[ACRS])?\$|\p{Sc}|元|zł|Kč|(?<![a-z])kr(?![a-z])\.?)");
    return form;
}

bool isCode(const QString& currency) {
    return currency.contains(codeForm());
}

InputError notAPrice(const QString& text, int line) {
    if (text.contains(QChar::ReplacementCharacter))
        return InputError(phrase("prices", "\"%1\" is not in UTF-8; save the table as \"CSV UTF-8\"")
                              .with(text.left(60).toStdString()),
                          line);
    return InputError(
        phrase("prices", "\"%1\" is not a price; write a number such as 620 or 0.77").with(text.left(60).toStdString()),
        line);
}

/// Whether the digits are well formed with that mark before the decimals, and the other between thousands.
bool readsWith(const QString& digits, QChar decimalMark) {
    static const QRegularExpression withPoint(R"(^(?:\d*|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(?:\.\d+)?(?:E[+-]?\d+)?$)");
    static const QRegularExpression withComma(R"(^(?:\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?(?:E[+-]?\d+)?$)");
    return digits.contains(decimalMark == u'.' ? withPoint : withComma);
}

QChar otherMark(QChar mark) {
    return mark == u'.' ? u',' : u'.';
}

} // namespace

double timesInMonth(Period period) {
    constexpr std::array times{hoursPerMonth, hoursPerMonth / 24, 1.0, 1.0 / 12};
    return times[static_cast<std::size_t>(period)];
}

std::optional<Period> periodIn(const QString& words) {
    static const QRegularExpression hump("(?<=[a-z])(?=[A-Z])"); // as in "pricePerHour"
    const QString apart = QString(words).replace(hump, " ");
    std::optional<Period> found;
    for (const Period period : {Period::Hour, Period::Day, Period::Month, Period::Year})
        if (apart.contains(periodForms()[static_cast<std::size_t>(period)]) && std::exchange(found, period))
            return std::nullopt;
    return found;
}

QString currencyIn(const QString& words) {
    const QString code = codeForm().match(words).captured().toUpper();
    return code.isEmpty() ? signForm().match(words).captured() : code;
}

QString commonCurrency(const QString& one, const QString& other) {
    if (one.isEmpty() || other.isEmpty())
        return one + other;
    const QString& code = isCode(one) ? one : other;
    const QString& sign = isCode(one) ? other : one;
    // Several currencies share these signs.
    const bool shared =
        isCode(code) && ((sign.endsWith(u'$') && (code.endsWith(u'D') || code == "BRL" || code == "MXN")) ||
                         (sign.startsWith("kr") && code.endsWith(u'K')) ||
                         (QStringLiteral("¥￥元").contains(sign) && (code == "JPY" || code == "CNY" || code == "RMB")));
    if (!shared && currencyCode(one) != currencyCode(other))
        throw InputError(phrase("prices", "there are prices in %1 and in %2; use one currency for all")
                             .with(one.toStdString(), other.toStdString()));
    return code;
}

Symbol currencyCode(const QString& signOrCode) {
    static const QHash<QString, QString> codes{{"$", "USD"},  {"US$", "USD"}, {"€", "EUR"},  {"£", "GBP"},
                                               {"₹", "INR"},  {"₩", "KRW"},   {"元", "CNY"}, {"RMB", "CNY"},
                                               {"zł", "PLN"}, {"Kč", "CZK"},  {"R$", "BRL"}, {"￥", "¥"}};
    const QString plain = isCode(signOrCode) ? signOrCode.trimmed().toUpper() : signOrCode.trimmed();
    return Symbol(codes.value(plain, plain).toStdString());
}

std::optional<WrittenPrice> splitPrice(const QString& text, int line) {
    static const QRegularExpression filler(R"((?<![a-z])(?:per|an?|pro|par|por|each|node)(?![a-z])|[/每]|[.,][-–]+)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression unknown(R"(^(?:[-–—?]*|n/?a|n\.a\.|tb[dc]|unknown|unavailable|null|none)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression thousandsGap(R"((?<=\d)[ '’](?=\d{3}(?!\d)))");
    constexpr qsizetype longest = 60;
    if (text.size() > longest)
        throw notAPrice(text, line);
    // This turns full-width digits and the various spaces into plain ones.
    QString rest = text.normalized(QString::NormalizationForm_KC);
    WrittenPrice price{.text = text.trimmed(), .currency = currencyIn(rest), .period = periodIn(rest), .line = line};
    rest = rest.remove(codeForm()).remove(signForm()).simplified();
    if (rest.contains(unknown))
        return std::nullopt;
    if (price.period)
        rest.remove(periodForms()[static_cast<std::size_t>(*price.period)]);
    price.digits = rest.remove(filler).simplified().remove(thousandsGap).toUpper();
    if (price.digits.startsWith(u'+') || price.digits.startsWith(u'\''))
        price.digits.remove(0, 1);
    if (price.digits.isEmpty() || price.digits.startsWith(u'E') ||
        !(readsWith(price.digits, u'.') || readsWith(price.digits, u',')))
        throw notAPrice(price.text, line);
    return price;
}

QChar decimalMarkOf(std::span<const WrittenPrice> column, QChar usual) {
    const auto hasNoMark = [](const WrittenPrice& price) {
        return !price.digits.contains(u'.') && !price.digits.contains(u',');
    };
    for (const WrittenPrice& price : column)
        if (readsWith(price.digits, u'.') != readsWith(price.digits, u','))
            return readsWith(price.digits, u'.') ? u'.' : u',';
    // Every marked price now has one mark before three digits, as "1,200" has.
    const auto marked = std::ranges::find_if_not(column, hasNoMark);
    if (marked == column.end())
        return u'.';
    const QChar mark = marked->digits.contains(u'.') ? u'.' : u',';
    const QChar sensible = marked->period == Period::Hour ? mark : otherMark(mark);
    // A format that leaves "620" without decimals would not pad others with a zero.
    const auto isPadded = [&](const WrittenPrice& price) { return !hasNoMark(price) && price.digits.endsWith(u'0'); };
    const bool showsThousands = std::ranges::any_of(column, hasNoMark) && std::ranges::any_of(column, isPadded);
    if (usual == sensible || (showsThousands && sensible != mark))
        return sensible;
    const QString whole = QString(marked->digits).remove(mark);
    throw InputError(phrase("prices", "\"%1\" could mean %2 or %3; write it as one of those")
                         .with(marked->text.toStdString(), whole.toStdString(),
                               (QString(marked->digits).replace(mark, u'.') + u'0').toStdString()),
                     marked->line);
}

double monthlyAmountOf(const WrittenPrice& price, QChar decimalMark) {
    if (!readsWith(price.digits, decimalMark))
        throw InputError(phrase("prices", "\"%1\" does not have \"%2\" before its decimals, as other prices do")
                             .with(price.text.toStdString(), QString(decimalMark).toStdString()),
                         price.line);
    bool read = false;
    const double amount =
        QString(price.digits).remove(otherMark(decimalMark)).replace(decimalMark, u'.').toDouble(&read) *
        timesInMonth(price.period.value_or(Period::Month));
    if (!read || amount > limit::price)
        throw notAPrice(price.text, price.line);
    return amount;
}

} // namespace numascape::io
