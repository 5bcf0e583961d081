#pragma once

#include "core/io/syntax/pieces.h"
#include "core/io/syntax/shape.h"
#include "core/model/value.h"

#include <atomic>

namespace numascape::io {

/// Receives the objects of a piece, a list's one at a time.
class ObjectSink {
public:
    virtual ~ObjectSink() = default;
    virtual const Shape& shapeOf(std::string_view kind) const = 0;
    virtual void take(Value object) = 0;
    /// The shape of the objects that come in great numbers, with their own fields marked.
    virtual const Shape& replicaShape() const = 0;
    /// Returns false if it has seen no object with this fingerprint; `takeOriginal` then follows with the object
    /// itself.
    virtual bool takeReplica(const Fingerprint& fingerprint, int line) = 0;
    virtual void takeOriginal(const Fingerprint& fingerprint, Value object) = 0;
    /// A fault that spoils one object, while reading goes on.
    virtual void refuse(InputError fault) = 0;
    /// Says, now and then, how many bytes of a long piece have been read.
    virtual void reached(std::size_t offset) = 0;
};

/// What is left of the memory that one file's aliases may stand for.
class AliasBudget {
public:
    explicit AliasBudget(std::size_t textBytes);
    /// Throws InputError once it is used up.
    void spend(std::int64_t bytes, int line);

private:
    std::atomic<std::int64_t> left_;
};

/// False for a piece that is not strict JSON; the YAML reader then reads it, or says what is wrong and where.
bool readJsonObject(const Piece& piece, ObjectSink& sink);
/// These two throw InputError where the syntax is broken.
void readYamlObjects(const Piece& piece, AliasBudget& budget, ObjectSink& sink);
Value readYamlDocument(const Piece& piece, AliasBudget& budget);

} // namespace numascape::io
