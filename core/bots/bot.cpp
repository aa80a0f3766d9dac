#include "core/bots/bot.h"

#include "core/bots/simple_bots.h"
#include "core/bots/strong_bot.h"

namespace everzone::bots {
namespace {

/// In the order of BotKind.
constexpr std::array<std::string_view, 4> kindIds{"goldfish", "random", "standard", "strong"};

/// Clear of the streams that shuffle.
constexpr std::uint64_t firstBotStream = 100;

} // namespace

std::string_view idOf(BotKind kind)
{
    return kindIds[static_cast<std::size_t>(kind)];
}

std::optional<BotKind> botKindFromId(std::string_view id)
{
    for (std::size_t at = 0; at < kindIds.size(); ++at) {
        if (kindIds[at] == id)
            return static_cast<BotKind>(at);
    }
    return std::nullopt;
}

// Defined here, so that making a bot does not clear the memory that its standard bot may later take.
Bot::Bot() = default;

Bot::Bot(BotKind kind, engine::Seed seed, int seat, double effort)
    : m_kind(kind), m_effort(effort), m_random(seed, firstBotStream + static_cast<std::uint64_t>(seat))
{
}

engine::Move Bot::choose(const engine::View& view)
{
    if (m_kind == BotKind::Goldfish)
        return goldfishMove(view);
    if (m_kind == BotKind::Random)
        return randomMove(view, m_random);
    if (!m_standard)
        m_standard.emplace(view.ownDeckList());
    return m_kind == BotKind::Standard ? m_standard->choose(view) : strongMove(view, *m_standard, m_random, m_effort);
}

} // namespace everzone::bots
