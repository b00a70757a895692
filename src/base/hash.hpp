// A fast, non-cryptographic 64-bit hash. Saved results depend on its values.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include <fmt/format.h>

namespace cardlab {

// Every step is a bijection, so inputs that differ in one word never collide.
constexpr std::uint64_t hash_word(std::uint64_t hash, std::uint64_t word) {
    hash = (hash ^ word) * 0xbf58476d1ce4e5b9;
    hash = (hash ^ hash >> 29) * 0x94d049bb133111eb;
    return (hash ^ hash >> 32) + 0x9e3779b97f4a7c15;
}

// A stream can be hashed in pieces of whole words, by passing on the hash so far.
inline std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t hash = 1) {
    static_assert(std::endian::native == std::endian::little);
    for (std::uint64_t word = 0; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
        std::memcpy(&word, bytes.data(), sizeof word);
        hash = hash_word(hash, word);
    }
    for (const char byte : bytes) hash = hash_word(hash, static_cast<unsigned char>(byte));
    return hash;
}

inline std::string hash_text(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

}  // namespace cardlab
