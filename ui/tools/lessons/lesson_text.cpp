#include "ui/tools/lessons/lesson_text.h"

#include "ui/base/paint/sentences.h"
#include "ui/commands/help/spoken.h"
#include "ui/commands/help/terms.h"

#include <QRegularExpression>

#include <algorithm>

namespace numascape::ui {
namespace {

enum class Markup { Html, None };

std::optional<std::size_t> termNamed(const QString& name) {
    const std::vector<Term> terms = glossaryTerms();
    for (const auto spellings : {&Term::names, &Term::forms, &Term::englishForms})
        for (std::size_t index = 0; index < terms.size(); ++index)
            if ((terms[index].*spellings).contains(name, Qt::CaseInsensitive))
                return index;
    return std::nullopt;
}

QString rendered(const QString& marked, Markup markup) {
    // An asterisk inside a word or between spaces, as in 2*4*2, is no emphasis.
    static const QRegularExpression mark(QStringLiteral(
        R"(`(?<code>[^`]+)`|\*\*(?=\S)(?<strong>.{1,400}?)(?<=\S)\*\*|(?<![A-Za-z0-9*])\*(?=\S)(?<emphasis>[^*]+)(?<=\S)\*)"
        R"(|\[(?<words>[^\[\]]+)\](?:\((?<term>(?:[^()]|\([^()]*\))+)\))?)"));
    const auto literal = [markup](const QString& words) {
        return markup == Markup::Html ? words.toHtmlEscaped().replace(u'\n', QLatin1String("<br>")) : words;
    };
    const auto tagged = [markup](const QString& opening, const QString& inner, const char* closing) {
        return markup == Markup::Html ? opening + inner + QLatin1String(closing) : inner;
    };
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : mark.globalMatch(marked)) {
        result += literal(marked.mid(done, match.capturedStart() - done));
        done = match.capturedEnd();
        if (match.hasCaptured(u"code"))
            result += tagged("<code>", literal(match.captured(u"code")), "</code>");
        else if (match.hasCaptured(u"strong"))
            result += tagged("<b>", rendered(match.captured(u"strong"), markup), "</b>");
        else if (match.hasCaptured(u"emphasis"))
            result += tagged("<i>", rendered(match.captured(u"emphasis"), markup), "</i>");
        else if (const auto term = termNamed(match.captured(match.hasCaptured(u"term") ? u"term" : u"words")))
            result += tagged(QStringLiteral("<a href=\"%1\">").arg(*term), rendered(match.captured(u"words"), markup),
                             "</a>");
        else
            result += literal(match.captured());
    }
    return result + literal(marked.mid(done));
}

} // namespace

QString lessonHtml(const QString& marked) {
    return rendered(marked.trimmed(), Markup::Html);
}

QString plainLessonText(const QString& marked) {
    return rendered(marked.trimmed(), Markup::None);
}

StepWords::StepWords(const LessonStep& step) : headline(spoken(step.text)), more(spoken(step.more)) {
    constexpr qsizetype longestHeadline = 100;
    // A question's point is usually in its last sentence, so it stays whole.
    if (!more.isEmpty() || step.kind == LessonStep::Kind::Ask || headline.size() <= longestHeadline)
        return;
    const QString first = firstSentenceOf(headline);
    const QString rest = headline.trimmed().mid(first.size()).trimmed();
    if (plainLessonText(headline).startsWith(plainLessonText(first))) // the cut is inside no emphasis or link
        std::tie(headline, more) = std::pair(first, rest);
}

} // namespace numascape::ui
