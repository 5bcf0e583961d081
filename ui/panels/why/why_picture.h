#pragma once

#include "core/planning/remedies.h"
#include "ui/base/document/document.h"
#include "ui/panels/why/term_marks.h"

#include <QSet>

namespace numascape::ui {

/// Why the selected pod does or does not run on the selected node, what would help, and how that node stands.
class WhyPicture final : public Sheet {
public:
    struct Controls {
        std::optional<std::vector<Remedy>> remedies; ///< Nothing while they are being looked for.
        QSet<QString> flipped; ///< The keys of the sections that the user has toggled from their default.
        std::function<void(const QString& key)> flip;
        std::function<void(const std::vector<Step>&)> perform;
        std::function<void(Symbol node)> selectNode;
        TermMarks::LookUp lookUp;
        bool offersRemedies = true;
    };

    /// For an export: without buttons. It looks for the remedies itself.
    explicit WhyPicture(const Document& document);
    WhyPicture(const Document& document, Controls controls);

    /// Whether the selected pod is refused or split on the selected node, in a way that a remedy might end.
    static bool needsRemedies(const Document& document);

    QString title() const override;
    QString subtitle() const override;
    void annotate(const QRectF& box, const QString& words, TextRole role) override;

protected:
    void compose(double height) override;

private:
    void writeVerdict();
    void writeRemedies();
    void writeBetterNode();
    void writeMissingProfile();
    void writeReasoning();
    void writeNodeFacts();
    /// Gives whether it is unfolded.
    bool openSection(const Phrase& heading, const Phrase& remark = {}, bool startsFolded = false);
    void writeSection(const Section& section);
    std::function<void()> performing(std::vector<Step> steps) const;

    Controls controls_;
    std::shared_ptr<const Judgement> judgement_;
    std::shared_ptr<const Preview> preview_;
    ClusterPtr cluster_;
    NodePtr node_;
    bool runsHere_;
    bool needsRemedies_;
    bool previewed_ = false; ///< The facts are those of the node with a pod that is not there yet.
    Trace facts_;
    std::shared_ptr<Picture> pools_;
    std::optional<TermMarks> termMarks_;
};

} // namespace numascape::ui
