#include "core/io/file_objects.h"

#include "core/io/file_text.h"
#include "core/io/limits.h"
#include "core/io/objects/decoder.h"
#include "core/io/objects/pod_memo.h"
#include "core/io/syntax/readers.h"
#include "core/io/values.h"
#include "core/planning/parallel.h"

#include <QDir>

#include <atomic>
#include <ranges>

namespace numascape::io {
namespace {

constexpr std::size_t piecesInBatch = 256;

struct TooManyFaults {};

/// What the threads that read one text share.
struct TextReading {
    std::string_view text;
    const Decoder& decoder;
    const ReadProgress& progress;
    AliasBudget aliases{text.size()};
    std::atomic<std::size_t> faults = 0;
};

class BatchReader : public ObjectSink {
public:
    BatchReader(TextReading& reading, PodMemo& memo, std::vector<Object>& objects)
        : reading_(reading), memo_(memo), objects_(objects) {}

    void read(const Piece& piece) {
        start_ = piece.text.data() - reading_.text.data();
        reached(0);
        try {
            if (!piece.json || !readJsonObject(piece, *this))
                readYamlObjects(piece, reading_.aliases, *this);
        } catch (const InputError& error) {
            refuse(error);
        }
    }

    const Shape& shapeOf(std::string_view kind) const override { return shapeOfKind(kind); }

    void take(Value object) override {
        reading_.decoder.decode(object, objects_);
        countFault();
    }

    const Shape& replicaShape() const override { return shapeOfKind("Pod"); }

    bool takeReplica(const Fingerprint& fingerprint, int line) override {
        std::optional<Object> replica = memo_.recall(fingerprint, line);
        if (replica)
            objects_.push_back(std::move(*replica));
        return replica.has_value();
    }

    void takeOriginal(const Fingerprint& fingerprint, Value object) override {
        const bool isPod = object["kind"] == "Pod" && object["items"].isNull();
        take(std::move(object));
        if (isPod)
            memo_.remember(fingerprint, objects_.back());
    }

    void refuse(InputError fault) override {
        objects_.push_back(reading_.decoder.fault(std::move(fault)));
        countFault();
    }

    void reached(std::size_t offset) override {
        if (reading_.faults > limit::faults)
            throw TooManyFaults();
        reading_.progress(static_cast<double>(start_ + offset) / static_cast<double>(reading_.text.size()));
    }

private:
    void countFault() {
        if (!objects_.empty() && std::holds_alternative<InputError>(objects_.back().content))
            ++reading_.faults;
    }

    TextReading& reading_;
    PodMemo& memo_;
    std::vector<Object>& objects_;
    std::size_t start_ = 0;
};

std::vector<std::vector<Object>> readBatches(std::span<const Piece> pieces, TextReading& reading) {
    std::vector<std::vector<Object>> batches((pieces.size() + piecesInBatch - 1) / piecesInBatch);
    std::vector<PodMemo> memos(workerCount());
    try {
        inParallel(batches.size(), 1, [&](std::size_t batch, std::size_t worker) {
            BatchReader reader(reading, memos[worker], batches[batch]);
            for (const Piece& piece : pieces.subspan(batch * piecesInBatch) | std::views::take(piecesInBatch))
                reader.read(piece);
        });
    } catch (const TooManyFaults&) {
        return batches; // readText reports that reading stopped.
    }
    return batches;
}

std::vector<Object> readText(std::string_view text, const Decoder& decoder, const ReadProgress& progress) {
    const Pieces split = splitPieces(text);
    TextReading reading{text, decoder, progress};
    std::vector<Object> objects;
    objects.reserve(split.pieces.size());
    for (std::vector<Object>& batch : readBatches(split.pieces, reading))
        for (Object& object : std::exchange(batch, {}))
            objects.push_back(std::move(object));
    if (split.cutOff)
        objects.push_back(decoder.fault(*split.cutOff));
    if (reading.faults > limit::faults)
        objects.push_back(
            decoder.fault(InputError(phrase("io", "reading stopped after %1 mistakes").with(limit::faults))));
    // An empty list is valid input, but a file without any document is probably a mistake.
    if (objects.empty() && parseValues(text).empty())
        throw InputError(phrase("io", "the file is empty"));
    return objects;
}

} // namespace

std::vector<Object> readObjects(const Source& source, SpecPool& specs, const ReadProgress& progress) {
    const Symbol file(source.name.toStdString());
    const QFileInfo place(source.name);
    const Decoder decoder(file, source.bytes ? QString() : place.path(), specs);
    try {
        const FileText text(source);
        if (!looksLikeHardware(text.view())) {
            std::vector<Object> objects = readText(text.view(), decoder, progress);
            text.checkUnchanged();
            return objects;
        }
        const std::string name = source.name == u"-" ? "" : place.completeBaseName().toStdString();
        return {{{.file = file}, HardwareFile{name.empty() ? "machine" : name, readHardware(text.view())}}};
    } catch (const InputError& error) {
        return {decoder.fault(error)};
    }
}

} // namespace numascape::io
