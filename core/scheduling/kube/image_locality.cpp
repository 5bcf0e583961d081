#include "core/model/ranges.h"
#include "core/model/version_rules.h"
#include "core/scheduling/kube/plugins.h"

namespace numascape::scheduling::kube {
namespace {

struct ImageIndex {
    struct Image {
        std::int64_t bytes = 0; ///< As the first node states it.
        std::vector<NodeIndex> nodes;
    };

    explicit ImageIndex(const Snapshot& snapshot) {
        for (NodeIndex node = 0; node < snapshot.size(); ++node)
            for (const NodeImage& held : snapshot.spec(node).images)
                for (const Symbol name : held.names) {
                    std::vector<NodeIndex>& nodes = byName.try_emplace(name, Image{held.bytes}).first->second.nodes;
                    if (nodes.empty() || nodes.back() != node)
                        nodes.push_back(node);
                }
    }

    const Image* find(Symbol name) const {
        if (byName.empty())
            return nullptr;
        const std::string& text = name.str();
        const bool tagged = text.find(':', text.rfind('/') + 1) != std::string::npos;
        return findIn(byName, tagged ? name : Symbol(text + ":latest"));
    }

    std::unordered_map<Symbol, Image> byName;
};

class ImageScorer final : public Scorer {
public:
    ImageScorer(const Pod& pod, Snapshot& snapshot) : nodes_(snapshot.size()) {
        for (const auto* containers : {&pod.spec->initContainers, &pod.spec->containers})
            for (const Container& container : *containers) {
                ceiling_ += ceilingEach;
                if (const ImageIndex::Image* image = snapshot.derived<ImageIndex>().find(container.image))
                    count(container.name, *image);
            }
        for (const Symbol reference : pod.spec->imageVolumes) {
            ceiling_ += applies(VersionRule::ImageVolumesRaiseCeiling, snapshot.version()) ? ceilingEach : 0;
            if (const ImageIndex::Image* image = snapshot.derived<ImageIndex>().find(reference);
                image && applies(VersionRule::ImageVolumesScored, snapshot.version()))
                count(reference.str(), *image);
        }
    }

    Scope scope() const override { return pulled_.empty() ? Scope::None : Scope::Node; }
    bool appendBasis(Basis& basis) const override {
        for (const Pulled& each : pulled_)
            basis.sources.push_back(each.image);
        return true;
    }
    std::int64_t score(NodeIndex node, Section* sums) override {
        const std::int64_t held = pulled_.empty() ? 0 : bytesByNode_[node];
        const std::int64_t counted = std::min(held, ceiling_);
        const std::int64_t points = counted <= threshold ? 0 : 100 * (counted - threshold) / (ceiling_ - threshold);
        if (sums)
            explain(node, counted, points, *sums);
        return points;
    }
    bool appendInputs(std::vector<std::int64_t>& key) const override {
        key.push_back(ceiling_);
        for (const Pulled& each : pulled_)
            key.push_back(reinterpret_cast<std::intptr_t>(each.image));
        return true;
    }
    bool addScores(Stripe stripe, std::uint32_t weight) override {
        // Most nodes hold all of the images or none.
        std::int64_t lastHeld = 0;
        std::int64_t weighted = 0;
        for (NodeIndex node = stripe.first; std::int64_t& total : stripe.totals) {
            const std::int64_t held = bytesByNode_[node];
            if (held != 0 && held != lastHeld) {
                lastHeld = held;
                weighted = score(node, nullptr) * weight;
            }
            total += held != 0 ? weighted : 0;
            ++node;
        }
        return true;
    }

private:
    static constexpr std::int64_t threshold = 23 * mebibyte;
    static constexpr std::int64_t ceilingEach = 1000 * mebibyte;

    struct Pulled {
        std::string_view name; ///< The container's, or for a volume the image's.
        const ImageIndex::Image* image;
        std::int64_t bytes; ///< Scaled by the share of the nodes that have it.
    };

    void count(std::string_view name, const ImageIndex::Image& image) {
        constexpr double beyondAnyCeiling = 0x1p62;
        const double share = static_cast<double>(image.nodes.size()) / static_cast<double>(nodes_);
        const auto bytes =
            static_cast<std::int64_t>(std::clamp(static_cast<double>(image.bytes) * share, 0.0, beyondAnyCeiling));
        pulled_.push_back({name, &image, bytes});
        bytesByNode_.resize(nodes_);
        for (const NodeIndex node : image.nodes)
            bytesByNode_[node] = saturatingAdd(bytesByNode_[node], bytes);
    }

    void explain(NodeIndex node, std::int64_t counted, std::int64_t points, Section& sums) const {
        for (const auto& [name, image, bytes] : pulled_)
            if (std::ranges::binary_search(image->nodes, node))
                addSum(sums, std::string(name),
                       phrase("scheduler", "%1 × %2 ÷ %3 {node|nodes}", nullptr, static_cast<std::int64_t>(nodes_))
                           .with(Bytes{image->bytes}, image->nodes.size(), nodes_),
                       Bytes{bytes});
        if (sums.table.rows.empty()) {
            addScore(sums, phrase("scheduler", "no image is on the node"), points);
            return;
        }
        addScore(sums,
                 phrase("scheduler", "100 × %1 ÷ %2")
                     .with(Bytes{std::max<std::int64_t>(counted - threshold, 0)}, Bytes{ceiling_ - threshold}),
                 points);
        addNote(
            sums,
            phrase(
                "scheduler",
                "An image counts by its size and the share of nodes that have it. Only the sum between %1 and %2 scores.")
                .with(Bytes{threshold}, Bytes{ceiling_}));
    }

    NodeIndex nodes_;
    std::int64_t ceiling_ = 0;
    std::vector<Pulled> pulled_;
    Column bytesByNode_;
};

} // namespace

PluginKind imageLocality() {
    return {.name = "ImageLocality",
            .title = phrase("scheduler", "Images"),
            .help = phrase("scheduler", "Favours nodes that already have the pod's images."),
            .standard = true,
            .configure = [](const Value& /*args*/) { return Plugin{.scorer = makeRule<ImageScorer>}; }};
}

} // namespace numascape::scheduling::kube
