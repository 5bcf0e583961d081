#pragma once

#include <QStringList>

#include <vector>

namespace numascape::ui {

struct Term {
    QString name;
    QString definition;
    QStringList forms; ///< The spellings by which it is spotted.
    /// For links in a lesson, which may be in English whatever the language.
    QStringList names;
    QStringList englishForms;
};

/// In the user's language, and always in the same order.
std::vector<Term> glossaryTerms();

struct Mention {
    int term = 0; ///< An index into the terms.
    qsizetype start = 0;
    qsizetype length = 0;
    bool operator==(const Mention&) const = default;
};

/// From left to right, the longest form first. A form in Latin letters must be a whole word, and no part of a name such
/// as "packet-core"; Chinese needs no spaces.
std::vector<Mention> findMentions(const std::vector<Term>& terms, const QString& text);

} // namespace numascape::ui
