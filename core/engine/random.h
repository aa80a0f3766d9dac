#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace everzone::engine {

using Seed = std::uint64_t;

/// SplitMix64. Saved matches depend on every bit of this class: docs/formats/match-file.md freezes it.
class Random {
public:
    constexpr Random() = default;
    /// Each stream of a seed is a sequence of its own.
    constexpr explicit Random(Seed seed, std::uint64_t stream = 0) : m_state(mix(mix(seed) + stream)) {}

    constexpr std::uint64_t next() { return mix(m_state += 0x9E3779B97F4A7C15U); }

    /// From 0 to count - 1.
    constexpr int below(int count)
    {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
    }

    template <typename T>
    constexpr void shuffle(std::span<T> items)
    {
        for (int left = static_cast<int>(items.size()); left > 1; --left)
            std::swap(items[static_cast<std::size_t>(left - 1)], items[static_cast<std::size_t>(below(left))]);
    }

private:
    static constexpr std::uint64_t mix(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31);
    }

    std::uint64_t m_state = 0;
};

/// The seed of one match in a run of many. It has 53 bits, so that every JSON reader takes it as it is.
constexpr Seed matchSeed(Seed runSeed, std::uint64_t matchNumber)
{
    return Random(runSeed, matchNumber).next() >> 11;
}

} // namespace everzone::engine
