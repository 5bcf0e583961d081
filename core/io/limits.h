#pragma once

#include <cstddef>
#include <cstdint>

/// Bounds on input, each well above real use. docs/file-format.md lists them.
namespace numascape::io::limit {

inline constexpr std::int64_t fileBytes = std::int64_t{8} << 30;
inline constexpr std::size_t objects = 3'000'000;
inline constexpr int nesting = 100;
inline constexpr std::size_t fieldsInMap = 20'000;
inline constexpr std::size_t valuesInObject = 1'200'000;
/// What a file's YAML aliases may stand for, in bytes of memory: a base, so many times the file's size, and a cap.
inline constexpr std::int64_t aliasBase = std::int64_t{32} << 20;
inline constexpr std::int64_t aliasFactor = 100;
inline constexpr std::int64_t aliasCap = std::int64_t{512} << 20;

/// Of one object as `kubectl describe` prints it.
inline constexpr std::int64_t descriptionBytes = std::int64_t{4} << 20;
/// Of a folder or an archive, with those of the archives in it.
inline constexpr std::int64_t filesInBundle = 500'000;
inline constexpr int archiveNesting = 3;
/// What archives may unpack to: a base, and so many times the packed bytes that have been read so far.
inline constexpr std::int64_t unpackedBase = std::int64_t{64} << 20;
inline constexpr std::int64_t unpackedFactor = 300;

/// Of one answer from a server.
inline constexpr std::int64_t answerBytes = std::int64_t{128} << 20;

inline constexpr std::int64_t pods = 1'000'000;
inline constexpr std::size_t nodes = 100'000;
/// Of labels, resources, containers and the like in one object.
inline constexpr std::size_t entries = 1'000;
/// Of a pod's resource claims, and of the requests, alternatives, selectors or constraints of one.
inline constexpr std::size_t claimParts = 64;
inline constexpr std::int64_t cpus = 1'000'000'000;
/// A hundred times this, as scores need, still fits 64 bits.
inline constexpr std::int64_t amount = std::int64_t{1} << 54;
/// Of one resource over all pods, or over all nodes.
inline constexpr std::int64_t totalAmount = std::int64_t{1} << 62;
/// Of a table of prices, and of one node for a month.
inline constexpr std::int64_t priceBytes = std::int64_t{2} << 20;
inline constexpr std::size_t prices = 10'000;
inline constexpr double price = 1e12;
inline constexpr int currencyLetters = 12;
/// Reading a file stops after so many.
inline constexpr std::size_t faults = 1'000;

} // namespace numascape::io::limit
