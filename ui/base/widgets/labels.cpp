#include "ui/base/widgets/labels.h"

#include "ui/base/theme/appearance.h"

#include <QAction>
#include <QButtonGroup>
#include <QHelpEvent>
#include <QPainter>
#include <QStyle>
#include <QStyleOption>
#include <QStylePainter>
#include <QToolButton>
#include <QToolTip>

namespace numascape::ui {
namespace {

/// A plain button would cut both ends off a text that it has no room for.
class LinkButton final : public QToolButton {
public:
    QSize minimumSizeHint() const override {
        return sizeHint().boundedTo({Appearance::instance().scaled(96), QWIDGETSIZE_MAX});
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::ToolTip || lacking() <= 0)
            return QToolButton::event(event);
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainTip({}, text().replace("&&", "&")), this);
        return true;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionToolButton option;
        initStyleOption(&option);
        if (lacking() > 0)
            option.text = fontMetrics().elidedText(
                text(), Qt::ElideRight, fontMetrics().horizontalAdvance(text()) - lacking(), Qt::TextShowMnemonic);
        QStylePainter(this).drawComplexControl(QStyle::CC_ToolButton, option);
    }

private:
    int lacking() const { return sizeHint().width() - width(); }
};

} // namespace

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", QLatin1String(role));
    return label;
}

QLabel* paragraphLabel(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

void setRole(QWidget& widget, const char* role) {
    widget.setProperty("role", QLatin1String(role));
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

QString plainTip(const QString& heading, const QString& body) {
    QStringList parts;
    if (!heading.isEmpty())
        parts << QStringLiteral("<b>%1</b>").arg(heading.toHtmlEscaped());
    if (!body.isEmpty())
        parts << body.toHtmlEscaped().replace(u'\n', QLatin1String("<br>"));
    if (parts.isEmpty())
        return {};
    // Left to itself, Qt wraps rich tooltips into a narrow column.
    constexpr qsizetype longestLine = 64;
    const bool wraps = std::ranges::any_of((heading + u'\n' + body).split(u'\n'),
                                           [](const QString& line) { return line.size() > longestLine; });
    return (wraps ? QStringLiteral("<table width='380'><tr><td>%1</td></tr></table>")
                  : QStringLiteral("<p style='white-space:pre'>%1</p>"))
        .arg(parts.join(QLatin1String("<br>")));
}

QString literalCaption(QString text) {
    return text.replace(u'&', QLatin1String("&&"));
}

QToolButton* linkButton(const QString& text) {
    auto* button = new LinkButton;
    button->setText(literalCaption(text));
    button->setProperty("role", QLatin1String("link"));
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QToolButton* actionLink(QAction& action, const QString& text) {
    QToolButton* link = linkButton(text.isEmpty() ? action.iconText() : text);
    QObject::connect(link, &QToolButton::clicked, &action, &QAction::trigger);
    return link;
}

QToolButton* tabButton(QButtonGroup& tabs, int id, const QString& text) {
    QToolButton* tab = linkButton(text);
    setRole(*tab, "tab");
    tab->setCheckable(true);
    tabs.addButton(tab, id);
    return tab;
}

ElidedLabel::ElidedLabel(const char* role, QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setProperty("role", QLatin1String(role));
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    // A list of facts drops whole items from its end before any text is elided.
    const QString separator = QStringLiteral(" · ");
    QString shown = text();
    while (fontMetrics().horizontalAdvance(shown) > width() && shown.count(separator) > 1)
        shown.truncate(shown.lastIndexOf(separator));
    if (fontMetrics().horizontalAdvance(shown) > width())
        shown = fontMetrics().elidedText(shown, Qt::ElideRight, width());
    setToolTip(shown == text() ? QString() : plainTip({}, text()));
    QPainter(this).drawText(rect(), static_cast<int>(alignment()), shown);
}

} // namespace numascape::ui
