#include "ui/tools/lessons/lesson_label.h"

#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"
#include "ui/commands/help/glossary.h"
#include "ui/commands/help/terms.h"
#include "ui/tools/lessons/lesson_text.h"

#include <QToolTip>

namespace numascape::ui {

LessonLabel::LessonLabel(Glossary& glossary, const char* name, const char* role) {
    setObjectName(QLatin1String(name));
    setRole(*this, role);
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    const auto termOf = [](const QString& link) { return glossaryTerms().at(link.toUInt()); };
    connect(this, &QLabel::linkActivated, this,
            [&glossary, termOf](const QString& link) { glossary.open(termOf(link).name); });
    connect(this, &QLabel::linkHovered, this, [this, termOf](const QString& link) {
        if (link.isEmpty())
            return QToolTip::hideText();
        const Term term = termOf(link);
        QToolTip::showText(QCursor::pos(), plainTip(term.name, term.definition), this);
    });
    connect(&Appearance::instance(), &Appearance::changed, this, &LessonLabel::render);
}

void LessonLabel::say(const QString& marked, const QString& lead, Tone tone) {
    marked_ = marked;
    lead_ = lead;
    tone_ = tone;
    render();
    setVisible(!text().isEmpty());
}

void LessonLabel::render() {
    QString html = lessonHtml(marked_);
    const bool linked = html.contains(QLatin1String("<a "));
    html.replace(QLatin1String("<a "), QStringLiteral("<a style=\"color:%1\" ").arg(currentTheme().accent.name()));
    if (!lead_.isEmpty())
        html.prepend(QStringLiteral("<b style=\"color:%1\">%2</b> ")
                         .arg(currentTheme().colourOf(tone_).name(), lead_.toHtmlEscaped()));
    setText(html);
    setTextInteractionFlags(linked ? Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard
                                   : Qt::NoTextInteraction);
}

} // namespace numascape::ui
