#pragma once

#include <QString>

#include <cstdint>

namespace everzone {

/// Numbers that depend on one word alone, a card's code or a type, so that an emblem is the same on every computer.
class EmblemDice {
public:
    explicit EmblemDice(const QString& code)
    {
        for (const QChar character : code.toUpper())
            m_state = next() ^ character.unicode();
    }

    double between(double low, double high)
    {
        return low + (high - low) * static_cast<double>(next() >> 40) / (1 << 24);
    }
    int roll(int low, int high) { return low + static_cast<int>(between(0, high - low + 1)); }

private:
    std::uint64_t next()
    {
        m_state = (m_state ^ (m_state >> 29)) * 6364136223846793005ULL + 1442695040888963407ULL;
        return m_state;
    }

    std::uint64_t m_state = 1;
};

} // namespace everzone
