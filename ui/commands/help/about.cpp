#include "ui/commands/help/about.h"

#include "core/agents/agent_kind.h"
#include "core/scheduling/scheduler_kind.h"
#include "core/text/words.h"

#include <QMessageBox>

namespace numascape::ui {

void showAbout(QWidget& window) {
    QStringList versions;
    for (const SchedulerKind& kind : schedulerKinds())
        versions << "•  " + QString::fromStdString(kind.version);
    for (const AgentKind& kind : agentKinds())
        versions << "•  " + QString::fromStdString(kind.version);
    versions.removeDuplicates();

    const QStringList paragraphs{
        QStringLiteral("Numascape " NUMASCAPE_VERSION),
        text::say(phrase("about", "See which sockets, cores and threads a pod gets, and why. It models:")),
        versions.join(u'\n'), text::say(phrase("about", "The German and Chinese texts are model-translated.")),
        text::say(phrase("about", "Free software under the GNU General Public License, version 3."))};
    auto* box = new QMessageBox(QMessageBox::NoIcon, text::say(phrase("about", "About Numascape")),
                                paragraphs.join("\n\n"), QMessageBox::Close, &window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace numascape::ui
