#include "core/planning/changes/scale_trial.h"
#include "core/planning/changes/shortfall.h"
#include "core/planning/changes/workload_steps.h"
#include "core/planning/claims/device_classes.h"
#include "core/planning/under_way.h"
#include "core/text/words.h"
#include "ui/base/document/evicting.h"
#include "ui/base/document/fleet.h"
#include "ui/base/widgets/labels.h"
#include "ui/commands/forms/changing.h"
#include "ui/commands/forms/resize_fields.h"
#include "ui/panels/inspector/count_slider.h"
#include "ui/panels/inspector/live_change.h"
#include "ui/panels/inspector/pages.h"
#include "ui/panels/inspector/workload_use.h"

#include <QLabel>
#include <QToolButton>

#include <algorithm>
#include <array>
#include <memory>
#include <tuple>
#include <utility>

namespace numascape::ui {
namespace {

OwnsStep scalesWorkload(const WorkloadId& workload) {
    return [workload](const Step& each) {
        const auto* scale = std::get_if<step::Scale>(&each);
        return scale && scale->workload == workload;
    };
}

/// Keeps one ScaleTrial from one move of the slider to the next.
class KeptTrial {
public:
    std::optional<Moment> scaled(const ClusterPtr& base, const WorkloadId& workload, std::int64_t wanted) {
        if (!trial_ || std::pair(base, workload) != subject_) {
            trial_.emplace(base, workload);
            subject_ = {base, workload};
        }
        return wanted == trial_->replicas() ? std::nullopt : std::optional(trial_->scaledTo(wanted));
    }

private:
    std::pair<ClusterPtr, WorkloadId> subject_;
    std::optional<ScaleTrial> trial_;
};

/// It looks a little further at a time, so that it can be cancelled.
ScaleTrial::Limit limitUpTo(const ClusterPtr& base, const WorkloadId& workload, std::int64_t ceiling,
                            Progress& progress) {
    ScaleTrial trial(base, workload);
    for (std::int64_t reach = trial.replicas() + 256;; reach += reach / 2) {
        progress.check();
        if (ScaleTrial::Limit limit = trial.limit(std::min(reach, ceiling)); !limit.cause.empty() || reach >= ceiling)
            return limit;
    }
}

class WorkloadPage final : public InspectorPage {
public:
    explicit WorkloadPage(Document& open)
        : InspectorPage(open), live_(new LiveChange(open, this)),
          slider_(new CountSlider("replicas", text::say(phrase("forms", "Replicas")), mostReplicas)),
          verdict_(new VerdictBox), amounts_(new ResizeFields), use_(new WorkloadUsePart(open)) {
        setObjectName("workloadPage");
        grow_ = pageLink("addNeededNodes", {}, [this] { addChange(document(), *window(), {growth_->step}); });
        evict_ = pageLink("evictForReplicas", {}, [this] { askToEvict(); });
        why_ = pageLink("whyPending", phrase("inspector", "Why?"), [this] { showPod(replicas_->pods().back()); });
        resize_ = pageLink("applyResize", phrase("inspector", "Resize"), [this] { applyResize(); });
        setRole(*resize_, "primary");
        showOne_ = pageLink("showOne", phrase("inspector", "Show one on its node"),
                            [this] { showPod(replicas_->pods().front()); });
        verdict_->addLink(grow_);
        verdict_->addLink(evict_);
        verdict_->addLink(why_);
        add(slider_);
        add(verdict_);
        add(amounts_);
        add(claims_);
        addRow({resize_, showOne_});
        add(use_);

        connect(slider_, &CountSlider::countChosen, this, [this](int wanted) {
            live_->want(scalesWorkload(id_), [trial = trial_, workload = id_, wanted](const Footing& footing) {
                return trial->scaled(footing.base, workload, wanted);
            });
        });
        connect(slider_, &CountSlider::sweepEnded, this, [this] {
            live_->endSweep();
            if (!live_->busy())
                refresh();
        });
        connect(live_, &LiveChange::settled, this, &WorkloadPage::refresh);
        connect(amounts_, &ResizeFields::edited, this, [this] { resize_->setVisible(amounts_->ready()); });
        connect(amounts_, &ResizeFields::confirmed, this, &WorkloadPage::applyResize);
    }

    void refresh() override {
        const auto* selected = document().fleet().selected<WorkloadId>();
        if (!selected)
            return;
        const bool another = std::exchange(id_, *selected) != *selected;
        if (another) {
            live_->endSweep();
            cause_ = {};
            limiting_.cancel();
            limit_.reset();
            asked_ = {};
        }
        if (std::exchange(shown_, document().cluster()) != document().cluster() || another)
            readWorkload(another);
        if (replicas_ && isScalable(id_))
            showScale(another);
        showVerdict();
    }

private:
    std::int64_t running() const {
        return std::ranges::count_if(replicas_->pods(), [](const Cluster::Located& at) { return at.node.has_value(); });
    }

    void readWorkload(bool another) {
        try {
            replicas_.emplace(*shown_, id_);
        } catch (const InputError&) {
            replicas_.reset();
        }
        setTitle(text::say(id_.name));
        setSubtitle(text::say(id_.kind) + " · " + text::say(id_.namespaceName));
        slider_->setVisible(replicas_ && isScalable(id_));
        amounts_->setVisible(replicas_.has_value());
        showOne_->setVisible(replicas_ && running() > 0);
        if (!replicas_)
            resize_->hide();
        else if (another || !amounts_->spec() || *amounts_->spec() != *replicas_->model().spec)
            amounts_->setWorkload(replicas_->model().spec, {id_});
        const Phrase claimed = replicas_ ? describeClaims(*replicas_->model().spec, *shown_) : Phrase();
        claims_->setText(text::say(phrase("inspector", "Claims: %1").with(claimed)));
        claims_->setVisible(!claimed.empty());
        use_->showWorkload(id_);
        growth_.reset();
        advising_.cancel();
        evicting_.reset();
        preempting_.cancel();
        if (replicas_ && running() < replicas_->count())
            advise();
        else
            cause_ = {};
    }

    void showScale(bool another) {
        const Footing footing(document().scenario(), scalesWorkload(id_));
        const std::int64_t before = footing.own ? footing.own->event.before : replicas_->count();
        if (another || !live_->busy()) {
            slider_->setCount(static_cast<int>(replicas_->count()));
            slider_->setReach(static_cast<int>(std::clamp(before * 12, before + 20, before + 1000)));
        }
        const auto& [base, workload, ceiling] = asked_;
        const bool same = base == footing.base && workload == id_;
        if (same && (ceiling >= slider_->reach() || (limit_ && !limit_->cause.empty())))
            return;
        // The limit is worth knowing even where it lies past the slider's end.
        constexpr int furtherReplicas = 2000;
        asked_ = {footing.base, id_, slider_->reach() + furtherReplicas};
        limit_.reset();
        slider_->setLimit({});
        limiting_.start(
            [asked = asked_](Progress& progress) {
                return limitUpTo(std::get<0>(asked), std::get<1>(asked), std::get<2>(asked), progress);
            },
            [this](const ScaleTrial::Limit& limit) {
                limit_ = limit;
                if (!limit.cause.empty())
                    slider_->setLimit(static_cast<int>(limit.fit), limit.byQuota);
                showVerdict();
            });
    }

    /// The cause comes first, since the nodes take longer to count.
    void advise() {
        preempting_.start(
            [cluster = shown_, id = id_](Progress& progress) { return evictingFor(*cluster, id, progress); },
            [this](std::optional<Evicting> evicting) {
                evicting_ = std::move(evicting);
                showVerdict();
            });
        const auto countNodes = [this] {
            if (isScalable(id_))
                advising_.start(
                    [cluster = shown_, id = id_](Progress& progress) { return growthFor(*cluster, id, progress); },
                    [this](const std::optional<Growth>& growth) {
                        growth_ = growth;
                        showVerdict();
                    });
        };
        advising_.start(
            [cluster = shown_, id = id_](Progress& progress) {
                progress.check();
                return whyReplicasWait(*cluster, id);
            },
            [this, countNodes](const Phrase& cause) {
                cause_ = cause;
                showVerdict();
                countNodes();
            });
    }

    Phrase roomLeft() const {
        if (!isScalable(id_))
            return id_.kind == "DaemonSet" ? phrase("inspector", "It runs one pod on each of its nodes.")
                                           : phrase("inspector", "It has no controller, and so no replicas.");
        if (!limit_)
            return phrase("inspector", "Counting how many fit…");
        const std::int64_t more = limit_->fit - replicas_->count();
        return limit_->cause.empty() ? phrase("inspector", "There is room for at least %1.").with(limit_->fit)
               : more > 0            ? phrase("inspector", "There is room for %n more.", nullptr, more)
                                     : phrase("inspector", "There is no room for another.");
    }

    void showVerdict() {
        const bool someWait = replicas_ && running() < replicas_->count();
        why_->setVisible(someWait);
        grow_->setVisible(growth_.has_value());
        evict_->setVisible(evicting_.has_value());
        if (evicting_)
            evict_->setText(
                text::say(phrase("inspector", "Evict %n pod(s)…", nullptr, std::ssize(evicting_->victims))));
        if (!replicas_)
            return verdict_->say({phrase("inspector", "It is not in the cluster now.")}, {});
        if (growth_) {
            grow_->setText(text::say(phrase("inspector", "Add %n node(s)", nullptr, growth_->nodes)));
            grow_->setToolTip(plainTip(
                {}, text::say(phrase("inspector", "Grow %1 until every replica runs").with(growth_->step.pool))));
        }
        const bool changed = shown_ != document().scenario().start;
        Phrase headline = changed ? phrase("inspector", "%1 of %2 would run") : phrase("inspector", "%1 of %2 run");
        if (!someWait && rolloutHangs(replicas_->id(), *shown_->catalog))
            return verdict_->say({std::move(headline).with(running(), replicas_->count()), Tone::Warning},
                                 describeHangingRollout());
        const Phrase sentence = !someWait ? roomLeft() : cause_.empty() && limit_ ? limit_->cause : cause_;
        verdict_->say({std::move(headline).with(running(), replicas_->count()), someWait  ? Tone::Bad
                                                                                : changed ? Tone::Good
                                                                                          : Tone::Plain},
                      sentence);
    }

    void askToEvict() {
        const auto evict = [&open = document(), moment = evicting_->moment] { open.commit(moment); };
        const QString outlook = text::say(phrase("inspector", "A real scheduler would. Then %1 of %2 would run.")
                                              .with(runningReplicas(*evicting_, id_), replicas_->count()));
        document().ask(
            {.headline = text::say(phrase("fleet map", "Evict pods to make room for %1?").with(id_.name)),
             .body = outlook + QStringLiteral("\n\n") + describeVictims(*evicting_),
             .choices = {{text::say(phrase("placing", "&Evict and place")), whileUnchanged(document(), evict)}}});
    }

    void showPod(const Cluster::Located& at) { document().fleet().openPod(at.pod); }

    void applyResize() {
        if (!amounts_->ready())
            return;
        const step::Resize wanted = amounts_->change();
        const auto owns = [wanted](const Step& each) {
            const auto* earlier = std::get_if<step::Resize>(&each);
            return earlier && earlier->workload == wanted.workload && earlier->container == wanted.container;
        };
        live_->endSweep();
        live_->want(owns, [wanted](const Footing& footing) -> std::optional<Moment> {
            const step::Resize* earlier = footing.step<step::Resize>();
            return perform(*footing.base, std::array<Step, 1>{earlier ? overlaid(*earlier, wanted) : wanted});
        });
        live_->endSweep();
        setFocus(); // in a field, Ctrl+Z would undo the typing and not the change
    }

    LiveChange* live_;
    CountSlider* slider_;
    VerdictBox* verdict_;
    ResizeFields* amounts_;
    WorkloadUsePart* use_;
    QLabel* claims_ = paragraphLabel({}, "muted");
    QToolButton* grow_ = nullptr;
    QToolButton* evict_ = nullptr;
    QToolButton* why_ = nullptr;
    QToolButton* resize_ = nullptr;
    QToolButton* showOne_ = nullptr;

    WorkloadId id_;
    ClusterPtr shown_;
    std::optional<Replicas> replicas_; ///< In `shown_`, as are the cause and the growth.
    Phrase cause_;
    std::optional<Growth> growth_;
    Task advising_;
    std::optional<Evicting> evicting_; ///< For the replicas that wait.
    Task preempting_;
    std::tuple<ClusterPtr, WorkloadId, int> asked_; ///< What the limit is for, and how far it was looked for.
    std::optional<ScaleTrial::Limit> limit_;
    Task limiting_;
    std::shared_ptr<KeptTrial> trial_ = std::make_shared<KeptTrial>();
};

} // namespace

InspectorPage* makeWorkloadPage(Document& document) {
    return new WorkloadPage(document);
}

} // namespace numascape::ui
