#pragma once

#include "core/match/match_session.h"
#include "tests/support/small_match.h"

namespace everzone::test {

inline const SmallSeat goldfish{{}, bots::BotKind::Goldfish};

/// Gives each answer in turn, and lets the bots play after it.
inline void give(MatchSession& session, const QStringList& answers)
{
    for (const QString& answer : answers) {
        session.answer(answer);
        session.runBots({});
    }
}

} // namespace everzone::test
