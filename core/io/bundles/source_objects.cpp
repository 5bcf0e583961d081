#include "core/io/bundles/source_objects.h"

#include "core/io/bundles/archive.h"
#include "core/io/file_bytes.h"
#include "core/io/limits.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QScopeGuard>

#include <algorithm>
#include <map>

namespace numascape::io {
namespace {

/// It ends the reading of the whole source, where any other mistake costs one file.
struct PastLimit {
    Phrase cause;
};

/// Logs, documents and scripts may quote objects or hardware, which are not the cluster's. A hidden file may be an
/// editor's copy, or the attributes that macOS packs beside each file.
bool isPassedOver(const QString& pathInBundle) {
    static const QRegularExpression form(R"((?:^|/)(?:\.[^./]|logs\.txt$)|\.(?:log(?:[.-][^/]*)?|md|html|sh)$)");
    return pathInBundle.contains(form);
}

/// A file's name without its ending. One that is named after the command takes the name of its folder.
std::string machineNameOf(const QString& path, bool inBundle) {
    const QFileInfo place(path.endsWith(u".gz") ? path.chopped(3) : path);
    const QString name = path == u"-" ? QString() : place.completeBaseName();
    if (inBundle && (name == u"lscpu" || name == u"numactl" || name == u"lstopo"))
        return QFileInfo(place.absolutePath()).fileName().toStdString();
    return name.isEmpty() ? "machine" : name.toStdString();
}

std::vector<Object> faultIn(const QString& path, InputError error) {
    const Origin origin{.file = Symbol(path.toStdString())};
    return {{origin, origin.locate(std::move(error))}};
}

class SourceReader {
public:
    SourceReader(const Source& source, SpecPool& specs, const ReadProgress& progress)
        : source_(source), specs_(specs), progress_(progress) {}

    SourceObjects read() {
        try {
            if (!source_.bytes && source_.name != u"-" && QFileInfo(source_.name).isDir())
                readFolder();
            else
                readFile(source_, 1);
        } catch (const PastLimit& refusal) {
            return {{faultIn(source_.name, InputError(refusal.cause))}};
        }
        SourceObjects result{.isPlainFile = isPlainFile_};
        for (auto& [path, objects] : files_)
            result.files.push_back(std::move(objects));
        if (files_.empty())
            result.files.push_back(
                faultIn(source_.name,
                        InputError(phrase("io", "no file in it holds Kubernetes objects, hardware or kubelet "
                                                "settings; open what `kubectl get nodes,pods -A -o json` prints"))));
        else if (passedOver_ > 0)
            result.files.back().push_back(
                {{},
                 Skipped{.what = phrase("io", "%n log(s) or other file(s) in %1 skipped", nullptr, passedOver_)
                                     .with(shortName(source_.name))}});
        return result;
    }

private:
    void readFolder() {
        isPlainFile_ = false;
        bundle_ = Symbol(source_.name.toStdString());
        const QDir folder(source_.name);
        std::vector<QFileInfo> wanted;
        double total = 0;
        // It enters neither hidden folders nor links to folders, so it cannot go round in a loop.
        for (QDirIterator entries(source_.name, QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot,
                                  QDirIterator::Subdirectories);
             entries.hasNext();) {
            const QFileInfo entry = entries.nextFileInfo();
            countMember();
            if (entry.isFile() && !isPassedOver(folder.relativeFilePath(entry.absoluteFilePath())))
                total += 1 + static_cast<double>(wanted.emplace_back(entry).size());
            else if (!entry.isDir() || entry.isSymLink())
                ++passedOver_;
        }
        for (const QFileInfo& entry : wanted)
            readFile({entry.filePath()}, (1 + static_cast<double>(entry.size())) / total);
    }

    /// `share` is its part of the whole source.
    void readFile(const Source& file, double share) {
        share_ = share;
        try {
            const FileBytes bytes(file);
            readBytes(file.name, file.bytes ? QString() : QFileInfo(file.name).path(), bytes.view(), 0);
            // What was read from a file that changed meanwhile is worthless, its mistakes too.
            auto forget = qScopeGuard([&] { files_.erase(file.name); });
            bytes.checkUnchanged();
            forget.dismiss();
        } catch (const InputError& error) {
            files_.emplace(file.name, faultIn(file.name, error));
        }
        outermost_ = nullptr;
        done_ += share;
    }

    /// `depth` counts the archives around it.
    void readBytes(const QString& path, const QString& folder, std::string_view bytes, int depth) {
        if (isArchive(bytes))
            return readArchive(path, folder, bytes, depth);
        const bool inBundle = !bundle_.empty();
        std::optional<std::vector<Object>> objects =
            readObjects({path, folder, machineNameOf(path, inBundle), bytes, inBundle}, specs_,
                        [&](double fraction) { report(fraction); });
        if (!objects) {
            ++passedOver_;
            return;
        }
        if (inBundle)
            for (Object& object : *objects)
                object.origin.bundle = bundle_;
        files_.emplace(path, std::move(*objects));
    }

    void readArchive(const QString& path, const QString& folder, std::string_view bytes, int depth) {
        if (depth >= limit::archiveNesting)
            throw PastLimit{
                phrase("io", "archives are nested deeper than the limit of %1 levels").with(limit::archiveNesting)};
        isPlainFile_ = false;
        Archive archive(bytes);
        if (depth == 0) {
            outermost_ = &archive;
            outermostSize_ = static_cast<double>(bytes.size());
        }
        while (const std::optional<Archive::Member> member = archive.next()) {
            countMember();
            if (archive.isBareFile()) {
                const QByteArray content = unpack(archive, true);
                readBytes(path, folder, viewOf(content), depth + 1);
                continue;
            }
            bundle_ = Symbol(source_.name.toStdString());
            const bool isWanted = member->isFile && !isPassedOver(member->path);
            const QByteArray content = unpack(archive, isWanted);
            const QString inner = path + u'/' + QDir::cleanPath(member->path);
            if (isWanted)
                readMember(inner, path, viewOf(content), depth + 1);
            else if (!member->isFolder)
                ++passedOver_;
        }
        if (depth == 0)
            packedBefore_ += std::ssize(bytes);
    }

    /// A Machine's `file` is looked for under the archive's own path, where there can be none.
    void readMember(const QString& path, const QString& archivePath, std::string_view bytes, int depth) {
        try {
            readBytes(path, archivePath, bytes, depth);
        } catch (const InputError& error) {
            files_.emplace(path, faultIn(path, error));
        }
    }

    /// What is not kept counts towards the limits too, since passing over it takes as long.
    QByteArray unpack(Archive& archive, bool keep) {
        QByteArray content;
        archive.unpack([&](QByteArrayView block) {
            unpacked_ += block.size();
            if (unpacked_ > limit::unpackedBase + limit::unpackedFactor * (packedBefore_ + outermost_->position()))
                throw PastLimit{phrase("io", "it unpacks to more than the limit of %1 times its size; if you trust it, "
                                             "unpack it and open the result")
                                    .with(limit::unpackedFactor)};
            if (content.size() + block.size() > limit::fileBytes)
                throw PastLimit{phrase("io", "the file is larger than the limit of %1").with(Bytes{limit::fileBytes})};
            if (keep)
                content.append(block);
            report(0);
        });
        return content;
    }

    void countMember() {
        if (++members_ > limit::filesInBundle)
            throw PastLimit{phrase("io", "it holds more than the limit of %1 files").with(limit::filesInBundle)};
        progress_(done_);
    }

    /// How much an archive holds is not known beforehand, so there the packed bytes are the measure.
    void report(double fractionOfFile) const {
        progress_(done_ + share_ * (outermost_ ? static_cast<double>(outermost_->position()) / outermostSize_
                                               : fractionOfFile));
    }

    const Source& source_;
    SpecPool& specs_;
    const ReadProgress& progress_;
    double done_ = 0;
    double share_ = 1;

    std::multimap<QString, std::vector<Object>> files_;
    bool isPlainFile_ = true;
    Symbol bundle_; ///< Empty while the source is one file.
    std::int64_t members_ = 0;
    std::int64_t passedOver_ = 0;

    const Archive* outermost_ = nullptr;
    double outermostSize_ = 1;
    std::int64_t packedBefore_ = 0; ///< In the folder's earlier archives.
    std::int64_t unpacked_ = 0;
};

} // namespace

SourceObjects readSource(const Source& source, SpecPool& specs, const ReadProgress& progress) {
    return SourceReader(source, specs, progress).read();
}

} // namespace numascape::io
