#include "ui/base/paint/sentences.h"

#include <QRegularExpression>

namespace numascape::ui {

QString firstSentenceOf(const QString& words) {
    // Not QTextBoundaryFinder: it sees no end before a small letter, and sentences here often start with a name.
    static const QRegularExpression sentenceEnd(QStringLiteral("(?<=\\. |。)"));
    return words.left(words.indexOf(sentenceEnd)).trimmed();
}

} // namespace numascape::ui
