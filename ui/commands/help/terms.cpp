#include "ui/commands/help/terms.h"

#include "core/io/file_text.h"
#include "core/io/values.h"
#include "ui/commands/help/spoken.h"

#include <QRegularExpression>

namespace numascape::ui {
namespace {

bool joinsWords(QChar letter) {
    return letter.script() == QChar::Script_Latin || letter.isDigit() || letter == u'_';
}

bool standsAlone(QStringView text, qsizetype start, qsizetype end) {
    const auto at = [&](qsizetype index) { return index >= 0 && index < text.size() ? text[index] : QChar(u' '); };
    const bool gluedBefore = joinsWords(at(start - 1)) || at(start - 1) == u'-' || at(start - 1) == u'/';
    const bool gluedAfter = joinsWords(at(end)) || (at(end) == u'-' && at(end + 1).isDigit());
    return !(gluedBefore && joinsWords(text[start])) && !(gluedAfter && joinsWords(text[end - 1]));
}

} // namespace

std::vector<Term> glossaryTerms() {
    static const Value entries = io::parseValue(io::FileText({QStringLiteral(":/glossary.yaml")}).view());
    static const QRegularExpression comma(QStringLiteral("\\s*[,，、]\\s*"));
    std::vector<Term> terms;
    const auto split = [](const QString& forms) { return forms.trimmed().split(comma, Qt::SkipEmptyParts); };
    for (const Value& entry : entries.items()) {
        const std::string& name = entry["term"].text();
        const std::string& forms = entry["forms"].text();
        terms.push_back({spoken(name),
                         spoken(entry["definition"].text()),
                         split(spoken(forms)),
                         {spoken(name), QString::fromStdString(name)},
                         split(QString::fromStdString(forms))});
    }
    return terms;
}

std::vector<Mention> findMentions(const std::vector<Term>& terms, const QString& text) {
    std::vector<Mention> found;
    for (int term = 0; term < std::ssize(terms); ++term)
        for (const QString& form : terms[term].forms)
            for (qsizetype at = 0; (at = text.indexOf(form, at, Qt::CaseInsensitive)) >= 0; ++at)
                if (standsAlone(text, at, at + form.size()))
                    found.push_back({term, at, form.size()});
    std::ranges::sort(found, {}, [](const Mention& one) { return std::tuple(one.start, -one.length, one.term); });
    std::vector<Mention> kept;
    for (const Mention& mention : found)
        if (kept.empty() || mention.start >= kept.back().start + kept.back().length)
            kept.push_back(mention);
    return kept;
}

} // namespace numascape::ui
