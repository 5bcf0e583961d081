#pragma once

#include "ui/base/document/document.h"
#include "ui/base/sheet/sheet.h"

namespace numascape::ui {

/// The selected pod's scores on the best nodes, and one plugin's arithmetic on the selected node.
class ScoresPicture final : public Sheet {
public:
    struct Controls {
        std::string plugin; ///< Whose arithmetic is shown; if empty, the one whose scores differ most.
        std::function<void(Symbol node)> selectNode;
        std::function<void(const std::string& plugin)> choosePlugin;
    };

    /// Without controls it is for an export, and has the arithmetic of every plugin in the chart.
    explicit ScoresPicture(const Document& document, Controls controls = {});

    QString title() const override;
    QString subtitle() const override;
    /// The plugin before (-1) or after (1) the one shown; empty if there are none.
    std::string pluginBeside(int stride) const;

protected:
    void compose(double height) override;

private:
    void sortPlugins();
    std::vector<NodeIndex> nodesToShow(std::size_t count) const;
    Phrase standing() const;
    void writeBars(const std::vector<NodeIndex>& nodes);
    void writeArithmetic(std::size_t column);
    void writeRejections();
    std::function<void()> pressOn(std::optional<NodeIndex> node, std::optional<std::size_t> column) const;

    std::shared_ptr<const Judgement> judgement_;
    Controls controls_;
    bool running_;
    std::optional<NodeIndex> selected_;
    std::optional<NodeIndex> pointed_;
    NodeReasoning reasoning_;

    std::vector<ScoreColumn> skipped_;
    std::vector<std::size_t> plugins_; ///< Columns of the ranking: those in the chart, then those alike on all nodes.
    std::size_t charted_ = 0;          ///< How many of them are in the chart.
    std::size_t chosen_ = 0;           ///< A position in `plugins_`.
};

} // namespace numascape::ui
