#include "core/planning/claims/claim_edits.h"
#include "tests/support/suite.h"
#include "tests/ui/sheet_probe.h"
#include "ui/base/document/fleet.h"
#include "ui/commands/forms/change_dialog.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

#include <optional>
#include <utility>
#include <vector>

namespace numascape::test {

class ClaimFormsTest : public QObject {
    Q_OBJECT

    static QStringList rails() { return {"tests/data/claims/cluster.yaml", "tests/data/claims/machine.yaml"}; }
    static ui::ChangeDialog& openForm(WindowFixture& fixture, const char* command) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        fixture.trigger(command);
        return *fixture.find<ui::ChangeDialog>();
    }
    static void apply(ui::ChangeDialog& form) {
        QTRY_VERIFY(form.ready());
        form.accept();
    }
    static const PodSpec& selected(WindowFixture& fixture) { return *fixture.document().pod()->spec; }

private Q_SLOTS:
    void asksForGpusEachWithANic() {
        WindowFixture fixture(rails());
        ui::ChangeDialog& form = openForm(fixture, "newPod");
        QVERIFY(!form.findChild<QLineEdit*>(QString::fromStdString(resource::claimedGpus.str())));
        form.findChild<QSpinBox*>("claimedGpus")->setValue(3);
        form.findChild<QCheckBox*>("withNics")->setChecked(true);
        apply(form);
        const Judgement& judgement = *fixture.document().judgement();
        QCOMPARE(judgement.order, std::vector<NodeIndex>{2});
        QCOMPARE(judgement.ranking.claims[2].front().allocation->devices.size(), 6);
        QCOMPARE(selected(fixture).containers[0].claims.size(), 1);
    }

    void anEditKeepsWhatItDoesNotChange() {
        WindowFixture fixture(rails());
        for (const char* key : {"default/pretrain-2", "default/loader-0", "default/notebook-0"}) {
            fixture.selectPod(key);
            const PodSpec before = selected(fixture);
            ui::ChangeDialog& form = openForm(fixture, "editPod");
            auto* gpus = form.findChild<QSpinBox*>("claimedGpus");
            gpus->stepUp();
            gpus->stepDown();
            form.findChild<QSpinBox*>("priority")->setValue(7);
            apply(form);
            QCOMPARE(selected(fixture).priority, 7);
            QVERIFY2(selected(fixture).resourceClaims == before.resourceClaims, key);
            QVERIFY2(selected(fixture).containers == before.containers, key);
        }
    }

    void fewerPairsKeepTheirSelectors() {
        WindowFixture fixture(rails());
        fixture.selectPod("default/pretrain-2");
        ui::ChangeDialog& form = openForm(fixture, "editPod");
        QCOMPARE(form.findChild<QSpinBox*>("claimedGpus")->value(), 4);
        form.findChild<QSpinBox*>("claimedGpus")->setValue(2);
        apply(form);
        const std::optional<DeviceBundle> bundle = bundleIn(selected(fixture).resourceClaims[0].devices.value());
        QCOMPARE(bundle->count, 2);
        QCOMPARE(bundle->partner->selectors.size(), 1);
    }

    void copiesGetClaimsOfTheirOwn() {
        WindowFixture fixture(rails());
        fixture.selectPod("default/finetune-0");
        ui::ChangeDialog& form = openForm(fixture, "editPod");
        form.findChild<QSpinBox*>("replicas")->setValue(2);
        apply(form);
        QCOMPARE(selected(fixture).resourceClaims[0].claim.str(), "finetune-0-devices-m5kww");
        const PodResourceClaim copied = fixture.document().cluster()->pending->back().spec->resourceClaims[0];
        QVERIFY(copied.claim.empty());
        QCOMPARE(copied.claimTemplate.str(), "gpu-and-nic");
    }

    void whyOffersARemedyForEachPendingPod() {
        WindowFixture fixture(rails());
        fixture.document().fleet().setShown(false);
        const SheetProbe why(fixture, "why");
        for (const auto& [key, offer] : {std::pair("default/pretrain-2", "Claim 2 GPUs instead of 4"),
                                         {"default/probe-0", "Drop the selector that reads numaNode"},
                                         {"default/finetune-0", "Claim the CPUs too"}}) {
            fixture.selectPod(key);
            QTRY_VERIFY2(why.words().contains(offer), qPrintable(why.words()));
        }
    }
};

NUMASCAPE_SUITE(ClaimFormsTest)

} // namespace numascape::test

#include "claim_forms_test.moc"
