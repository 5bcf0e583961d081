#include "core/io/file_objects.h"

#include "core/io/file_text.h"
#include "core/io/limits.h"
#include "core/io/object_limits.h"
#include "core/io/objects/decoder.h"
#include "core/io/objects/pod_memo.h"
#include "core/io/parts/line_kind.h"
#include "core/io/parts/text_formats.h"
#include "core/io/saving/saved_text.h"
#include "core/io/syntax/readers.h"
#include "core/io/values.h"
#include "core/planning/parallel.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <atomic>
#include <map>
#include <ranges>

namespace numascape::io {
namespace {

constexpr std::size_t piecesInBatch = 256;

struct TooManyFaults {};

/// What the threads that read one text share.
struct TextReading {
    std::size_t size;
    const Decoder& decoder;
    const ReadProgress& progress;
    bool isSavedScenario;
    AliasBudget aliases{size};
    std::atomic<std::size_t> faults = 0;

    std::string_view part;
    Symbol typedNamespace; ///< For the part's objects that name none.
    std::size_t bytesBeforePart = 0;
    std::atomic<bool> partIsBroken = false; ///< It has a mistake of syntax.
};

class BatchReader : public ObjectSink {
public:
    BatchReader(TextReading& reading, PodMemo& memo, std::vector<Object>& objects)
        : reading_(reading), memo_(memo), objects_(objects) {}

    void read(const Piece& piece) {
        start_ = reading_.bytesBeforePart + (piece.text.data() - reading_.part.data());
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
        if (!reading_.typedNamespace.empty() && object.isMap() && object["metadata"].isMap() &&
            object["metadata"]["namespace"].isNull())
            object.at("metadata").set("namespace", reading_.typedNamespace);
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
        if (isPod && reading_.typedNamespace.empty())
            memo_.remember(fingerprint, objects_.back());
    }

    void refuse(InputError fault) override {
        reading_.partIsBroken = true;
        objects_.push_back(reading_.decoder.fault(std::move(fault)));
        countFault();
    }

    void reached(std::size_t offset) override {
        if (reading_.faults > limit::faults)
            throw TooManyFaults();
        reading_.progress(static_cast<double>(start_ + offset) / static_cast<double>(reading_.size));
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
            const LiftedObjectLimits limits(reading.isSavedScenario);
            BatchReader reader(reading, memos[worker], batches[batch]);
            for (const Piece& piece : pieces.subspan(batch * piecesInBatch) | std::views::take(piecesInBatch))
                reader.read(piece);
        });
    } catch (const TooManyFaults&) {
        return batches; // FileReader reports that reading stopped.
    }
    return batches;
}

std::vector<Object> readPart(Part& part, TextReading& reading) {
    const Pieces split = part.json ? std::move(*part.json) : splitPieces(part.text, part.line);
    static const QRegularExpression submits(R"(\b(?:apply|create|replace|helm)\b)");
    reading.part = part.text;
    reading.typedNamespace =
        QString::fromUtf8(part.command).contains(submits) ? namespaceOfCommand(part.command) : Symbol();
    reading.partIsBroken = split.cutOff.has_value();
    std::vector<Object> objects;
    objects.reserve(split.pieces.size());
    for (std::vector<Object>& batch : readBatches(split.pieces, reading))
        for (Object& object : std::exchange(batch, {}))
            objects.push_back(std::move(object));
    if (split.cutOff)
        objects.push_back(reading.decoder.fault(*split.cutOff));
    reading.bytesBeforePart += part.text.size();
    return objects;
}

bool isNoObject(const Object& object) {
    return std::holds_alternative<InputError>(object.content) && object.origin.kind.empty();
}

/// Whether text whose syntax is broken was meant to be Kubernetes objects.
bool namesAKind(std::string_view text) {
    constexpr std::size_t telling = 1 << 16;
    static const QRegularExpression field(R"re((?:^|[{,])[ \t-]*"?(?:apiVersion|kind)"?[ \t]*:)re",
                                          QRegularExpression::MultilineOption);
    return QString::fromLatin1(text.substr(0, telling)).contains(field);
}

/// Its first line of content, by number and, if wanted, by its first words.
Phrase nameOfPart(const Part& part, bool quoted) {
    constexpr std::size_t longest = 48;
    const std::size_t start = std::min(part.text.find_first_not_of(" \t\r\n"), part.text.size());
    const std::string line = std::to_string(part.line + countLines(part.text.substr(0, start)));
    if (!quoted)
        return phrase("io", "line %1").with(line);
    const std::string_view first = part.text.substr(start, part.text.find('\n', start) - start);
    QString words = QString::fromStdString(std::string(first.substr(0, 4 * longest))).simplified();
    words.removeIf([](QChar c) { return c.category() == QChar::Other_Control; });
    if (words.size() > qsizetype{longest})
        words = words.first(longest) + u'…';
    return phrase("io", "line %1 (\"%2\")").with(line, words.toStdString());
}

class FileReader {
public:
    FileReader(const FileInMemory& file, const Decoder& decoder, std::string_view text, const ReadProgress& progress)
        : file_(file), text_(cutIntoParts(text, [&] { progress(0); })),
          reading_{text.size(), decoder, progress, startsAsSavedScenario(text)} {}

    std::optional<std::vector<Object>> read() {
        std::map<const TextFormat*, std::vector<Part>> byFormat;
        for (Part& part : text_.parts) {
            if (const TextFormat* format = findTextFormat(part)) {
                for (const Part& stray : strayParts(part, *format)) {
                    if (const TextFormat* other = findTextFormat(stray); other && other != format)
                        byFormat[other].push_back(stray);
                    else
                        strangers_.push_back({stray.text, stray.line});
                }
                byFormat[format].push_back(std::move(part));
            } else if (!part.text.empty() && reading_.faults <= limit::faults) {
                readAsObjects(part);
            }
        }
        for (const auto& [format, parts] : byFormat)
            readInFormat(*format, parts);
        if (reading_.faults > limit::faults)
            objects_.push_back(fault(phrase("io", "reading stopped after %1 {mistake|mistakes}", nullptr, limit::faults)
                                         .with(limit::faults)));

        if (understood_ || (text_.logs > 0 && !file_.inBundle)) {
            nameWhatWasLeft();
            return std::move(objects_);
        }
        if (file_.inBundle)
            return std::nullopt;
        if (strangeFaults_.empty())
            strangeFaults_.push_back(fault(phrase("io", "the file is empty")));
        return std::move(strangeFaults_);
    }

private:
    Object fault(Phrase cause) const { return reading_.decoder.fault(InputError(std::move(cause))); }

    void readAsObjects(Part& part) {
        const std::size_t faultsBefore = reading_.faults;
        std::vector<Object> objects = readPart(part, reading_);
        if (objects.empty()) {
            // An empty list is valid input, but a file without any document is probably a mistake.
            understood_ = understood_ || part.json || !parseValues(part.text, part.line).empty();
        } else if (std::ranges::all_of(objects, isNoObject) && !(reading_.partIsBroken && namesAKind(part.text))) {
            reading_.faults = faultsBefore;
            strangers_.push_back({part.text, part.line});
            if (strangeFaults_.size() < limit::faults)
                std::ranges::move(objects, std::back_inserter(strangeFaults_));
        } else {
            understood_ = true;
            if (objects_.empty())
                objects_ = std::move(objects);
            else
                std::ranges::move(objects, std::back_inserter(objects_));
        }
    }

    void readInFormat(const TextFormat& format, std::span<const Part> parts) {
        understood_ = true;
        try {
            format.read({parts, reading_.decoder, Symbol(file_.path.toStdString()), file_.machineName, objects_});
        } catch (const InputError& error) {
            // Nobody chose this file, and a bundle holds many that only resemble a format.
            if (file_.inBundle)
                objects_.push_back(
                    {{}, phrase("io", "%1 was not read: %2").with(file_.path.toStdString(), error.cause)});
            else
                objects_.push_back(reading_.decoder.fault(error));
        }
    }

    void nameWhatWasLeft() {
        constexpr std::size_t quoted = 3;
        constexpr std::size_t named = 30;
        const std::string name = shortName(file_.path);
        const auto skip = [&](Phrase what) { objects_.push_back({{}, Skipped{.what = std::move(what)}}); };
        std::vector<Phrase> places;
        for (const Part& part : strangers_ | std::views::take(named))
            places.push_back(nameOfPart(part, places.size() < quoted));
        if (strangers_.size() > named)
            places.emplace_back(std::string("…"));
        if (!places.empty())
            skip(phrase("io", "%n part(s) of \"%1\" not understood: %2", nullptr, std::ssize(strangers_))
                     .with(name, listOf(std::move(places))));
        if (text_.logs > 0)
            skip(phrase("io", "%n container log(s) skipped", nullptr, text_.logs));
        if (!text_.ellipses.empty())
            skip(phrase("io", "%1 is shortened with \"...\" on line %2; what was left out is unknown")
                     .with(name, std::to_string(text_.ellipses.front())));
    }

    const FileInMemory& file_;
    TextParts text_;
    TextReading reading_;
    std::vector<Object> objects_;
    bool understood_ = false;
    std::vector<Part> strangers_;       ///< The parts that were not understood.
    std::vector<Object> strangeFaults_; ///< What is wrong with them, if they were meant to be objects.
};

} // namespace

std::optional<std::vector<Object>> readObjects(const FileInMemory& file, SpecPool& specs,
                                               const ReadProgress& progress) {
    const Decoder decoder(Symbol(file.path.toStdString()), file.folder, specs);
    std::optional<FileText> text;
    try {
        const QByteArrayView bytes = file.bytes;
        text.emplace(Source{file.path, QByteArray::fromRawData(bytes.data(), bytes.size())});
        return FileReader(file, decoder, text->view(), progress).read();
    } catch (const InputError& error) {
        if (!text && file.inBundle)
            return std::nullopt;
        return std::vector{decoder.fault(error)};
    }
}

std::string shortName(const QString& path) {
    return QFileInfo(QDir::cleanPath(QFileInfo(path).absoluteFilePath())).fileName().toStdString();
}

} // namespace numascape::io
