#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

struct archive;

namespace numascape::io {

/// Whether the bytes start as gzip, tar or zip do.
bool isArchive(std::string_view bytes);

/// Goes through the members of an archive in memory. Nothing is written to disk. Every function throws InputError if
/// the archive is damaged.
class Archive {
public:
    struct Member {
        QString path;
        bool isFile = false; ///< Not a folder, a link or a device.
        bool isFolder = false;
    };

    /// The bytes must outlive it.
    explicit Archive(std::string_view bytes);

    /// Nothing at the end.
    std::optional<Member> next();
    /// Whether it is one compressed file, which has no name of its own. Known after `next`.
    bool isBareFile() const;
    /// Hands over the current member's content, a block at a time.
    void unpack(const std::function<void(QByteArrayView)>& take);
    /// How far into the packed bytes it has come.
    std::int64_t position() const;

private:
    [[noreturn]] void fail() const;

    std::unique_ptr<archive, int (*)(archive*)> reader_;
};

} // namespace numascape::io
