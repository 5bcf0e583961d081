#include "ui/window/first_start.h"

#include "core/text/words.h"
#include "ui/base/widgets/door.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/notice.h"
#include "ui/base/widgets/pod_drag.h"
#include "ui/commands/files/file_actions.h"
#include "ui/tools/lessons/panel_ring.h"

#include <QBoxLayout>
#include <QMenu>

namespace numascape::ui {

WelcomePage::WelcomePage(QAction& firstLesson, const FileActions& files) {
    setProperty("role", "card");
    auto* doors = new QHBoxLayout;
    doors->setSpacing(16);
    const auto add = [doors](const char* name, const Phrase& title, const Phrase& detail) {
        auto* door = new Door(text::say(title), Door::Size::Large);
        door->setObjectName(QLatin1String(name));
        door->setDetail(text::say(detail), "aside");
        doors->addWidget(door, 1);
        return door;
    };
    Door* learn =
        add("doorLearn", phrase("welcome", "Learn"),
            phrase("welcome", "Short lessons on why it matters where a program runs. The first needs no Kubernetes."));
    Door* example = add("doorExample", phrase("welcome", "Try the example"),
                        phrase("welcome", "Drag a pod onto one of twelve nodes, and see which CPUs it gets, and why."));
    Door* own = add("doorCluster", phrase("welcome", "Open my cluster"),
                    phrase("welcome", "From files, or through your own kubectl. Numascape only reads it."));
    auto* ways = new QMenu(this);
    ways->addActions({files.open, files.openFolder, files.readLive});
    connect(learn, &Door::clicked, &firstLesson, &QAction::trigger);
    connect(example, &Door::clicked, this, &WelcomePage::exampleChosen);
    connect(own, &Door::clicked, ways, [own, ways] { ways->popup(own->mapToGlobal(own->rect().bottomLeft())); });
    setFocusProxy(learn);

    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addStretch(2);
    column->addWidget(plainLabel(text::say(phrase("welcome", "Welcome to Numascape")), "takeaway"));
    column->addWidget(paragraphLabel(
        text::say(phrase("welcome", "See which sockets, cores and threads your programs get in a cluster, and why.")),
        "aside"));
    column->addSpacing(20);
    column->addLayout(doors);
    column->addStretch(3);
    auto* centred = new QHBoxLayout(this);
    centred->addStretch(1);
    centred->addLayout(column, 8);
    centred->addStretch(1);
}

void inviteToDrag(Notice& notice, QWidget& pods, Document& document, const PodDrag& drag, QAction& showCourse,
                  const std::function<void()>& done) {
    notice.say(text::say(phrase("welcome", "Try it: drag a pod from the list at the left onto any node of the map.")),
               {});
    // The invitation lasts as long as its ring.
    auto* ring = new PanelRing(pods);
    ring->surround(&pods);
    QObject::connect(&document, &Document::opened, &notice, &QWidget::hide);
    QObject::connect(&document, &Document::opened, ring, &QObject::deleteLater);
    QObject::connect(&notice, &Notice::closed, ring, [ring, done] {
        ring->deleteLater();
        done();
    });
    QObject::connect(&drag, &PodDrag::finished, ring, [&notice, &document, &showCourse, ring, done] {
        if (document.undoStack().count() == 0)
            return;
        // The notice stays, or every panel would jump under the pointer.
        notice.say(text::say(phrase(
                       "welcome", "The node below shows which CPUs the pod got, and the panel at the right says why.")),
                   {{showCourse.iconText(), [&showCourse] { showCourse.trigger(); }}});
        ring->deleteLater();
        done();
    });
}

} // namespace numascape::ui
