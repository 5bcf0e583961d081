#include "ui/tools/lessons/pod_editor.h"

#include "core/io/values.h"
#include "core/planning/lookup.h"
#include "core/scheduling/limit_ranges.h"
#include "core/text/words.h"
#include "ui/base/document/placing.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"
#include "ui/tools/lessons/pod_manifest.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace numascape::ui {
namespace {

/// Values stand out, since they are what a student changes.
class ValueHighlighter final : public QSyntaxHighlighter {
public:
    explicit ValueHighlighter(QTextDocument* text) : QSyntaxHighlighter(text) {
        connect(&Appearance::instance(), &Appearance::changed, this, &QSyntaxHighlighter::rehighlight);
    }

protected:
    void highlightBlock(const QString& line) override {
        if (const qsizetype colon = line.indexOf(QLatin1String(": ")); colon >= 0)
            setFormat(static_cast<int>(colon) + 1, static_cast<int>(line.size()), currentTheme().accent);
    }
};

/// A new line starts under the field above it.
class ManifestField final : public QPlainTextEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        static const QRegularExpression indentation(QStringLiteral("^[ -]*"));
        const QString before = textCursor().block().text().left(textCursor().positionInBlock());
        QPlainTextEdit::keyPressEvent(event);
        if (!isReadOnly() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
            insertPlainText(
                QString(indentation.match(before).capturedLength() + (before.endsWith(u':') ? 2 : 0), u' '));
    }
};

} // namespace

PodEditor::PodEditor(Document& document, LessonPlayer& player)
    : document_(document), player_(player), text_(new ManifestField), status_(paragraphLabel({})),
      place_(new QPushButton(text::say(phrase("lessons", "Place it")))) {
    text_->setObjectName(QStringLiteral("podYaml"));
    text_->setAccessibleName(text::say(phrase("lessons", "The pod's YAML")));
    text_->setWordWrapMode(QTextOption::WrapAnywhere);
    text_->setTabChangesFocus(true);
    new ValueHighlighter(text_->document());
    status_->setObjectName(QStringLiteral("podYamlStatus"));
    place_->setObjectName(QStringLiteral("placeEdited"));
    setFocusProxy(text_);
    auto* foot = new QHBoxLayout;
    foot->addWidget(status_, 1);
    foot->addWidget(place_, 0, Qt::AlignBottom);
    body().addWidget(text_, 1);
    body().addLayout(foot);

    pause_.setSingleShot(true);
    pause_.setInterval(400);
    connect(&pause_, &QTimer::timeout, this, &PodEditor::apply);
    // Colouring counts as a change too.
    connect(text_, &QPlainTextEdit::textChanged, this, [this] {
        if (std::exchange(typed_, text_->toPlainText()) != text_->toPlainText())
            pause_.start();
    });
    connect(place_, &QPushButton::clicked, this, &PodEditor::place);
    connect(&player_, &LessonPlayer::leaving, this, [this] {
        if (pause_.isActive())
            apply();
    });
    connect(&player_, &LessonPlayer::staged, this, &PodEditor::stage);
    connect(&player_, &LessonPlayer::progressed, this, &PodEditor::follow);
    stage();
}

bool PodEditor::standInForForm() {
    if (!isVisible() || !player_.lesson()->choosesPanels)
        return false;
    setFocus();
    return true;
}

std::optional<Cluster::Located> PodEditor::located() const {
    if (!player_.lesson() || !player_.step().panels.contains(LessonStep::Panel::Yaml))
        return std::nullopt;
    return document_.cluster()->findPod(player_.step().pod);
}

void PodEditor::stage() {
    shown_ = nullptr;
    text_->clear();
    follow();
    pause_.stop();
}

void PodEditor::follow() {
    const std::optional<Cluster::Located> found = located();
    const bool editable =
        found && !player_.predicting() &&
        (player_.step().kind != LessonStep::Kind::Task || player_.step().goal.editablePod == found->pod.key);
    text_->setReadOnly(!editable);
    const bool placeable = found && !found->node && !player_.predicting();
    // Otherwise the focus would go on to the link that starts the step again.
    if (!placeable && window()->focusWidget() == place_)
        text_->setFocus();
    place_->setVisible(placeable);
    setSubtitle(editable ? text::say(phrase("lessons", "You can edit this")) : QString());
    if (!found)
        return;
    setTitle(text::say(phrase("lessons", "Pod %1").with(found->pod.shortName())));
    const PodSpecPtr before = std::exchange(shown_, found->pod.spec);
    if (applying_ || (before && *before == *shown_))
        return;
    text_->setPlainText(manifestText(found->pod));
    pause_.stop();
    place_->setEnabled(true);
    // Annotations are at the start, and the amounts at the end.
    text_->moveCursor(shown_->annotations.empty() ? QTextCursor::End : QTextCursor::Start);
    tell(player_.predicting() ? Phrase() : phrase("lessons", "Class: %1").with(titleOf(shown_->podClass)), "strong");
}

void PodEditor::tell(const Phrase& words, const char* role, int line) {
    status_->setText(text::say(words));
    setRole(*status_, role);
    QList<QTextEdit::ExtraSelection> tinted;
    if (const QTextBlock block = text_->document()->findBlockByNumber(line - 1); line > 0 && block.isValid()) {
        QTextEdit::ExtraSelection& row = tinted.emplace_back();
        row.cursor = QTextCursor(block);
        row.format.setBackground(currentTheme().tint(currentTheme().warning, 0.18));
        row.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    text_->setExtraSelections(tinted);
}

void PodEditor::apply() {
    pause_.stop();
    const std::optional<Cluster::Located> found = located();
    if (!found || text_->isReadOnly())
        return;
    const QScopedValueRollback busy(applying_, true);
    try {
        const Value typed = io::parseValue(text_->toPlainText().toStdString());
        const Pod edited = podFromManifest(typed, found->pod, *document_.cluster()->catalog);
        if (const std::optional<Forbidden> refusal = scheduling::findRequestAboveLimit(*edited.spec, {}))
            throw InputError(refusal->cause);
        const Symbol node = document_.node()->name();
        player_.revise(edited.key.str(), [&](const Cluster& cluster) {
            const bool same = *requirePod(cluster, edited.key).pod.spec == *edited.spec;
            return same ? std::vector<Step>() : std::vector<Step>{step::EditPod{edited.key, edited}};
        });
        place_->setEnabled(true);
        const Cluster::Located now = requirePod(*document_.cluster(), edited.key);
        document_.selectPod(now.pod, now.node ? Symbol() : node);
        if (const Value* ignored = firstIgnoredField(typed, manifestOf(edited)))
            tell(phrase("lessons", "Line %1: “%2” has no effect here.").with(ignored->line(), ignored->key()),
                 "warning", ignored->line());
        else
            tell(phrase("lessons", "Class: %1").with(titleOf(now.pod.spec->podClass)), "strong");
    } catch (const InputError& error) {
        place_->setEnabled(false);
        tell(error.line > 0 ? phrase("lessons", "Line %1: %2").with(error.line, error.cause) : error.cause, "bad",
             error.line);
    }
}

void PodEditor::place() {
    if (pause_.isActive())
        apply();
    if (!place_->isEnabled())
        return;
    const Symbol node = document_.node()->name();
    document_.selectPod(located().value().pod, node);
    placeOn(document_, node);
}

} // namespace numascape::ui
