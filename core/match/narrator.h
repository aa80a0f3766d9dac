#pragma once

#include "core/base/fill.h"
#include "core/match/match_words.h"
#include "core/match/narration.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone {

/// Puts events into words for narrate(). Those of abilities are in abilities/ability_narration.cpp.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    Narrator(const Match& match, Viewpoint viewpoint) : m_match(match), m_viewpoint(viewpoint) {}

    QList<NarratedLine> lines(std::span<const engine::Event> events);
    QString explain(const engine::Struck& strike) const;

private:
    using LineKind = NarratedLine::Kind;

    void add(LineKind kind, const QString& text) { m_lines.append({kind, m_battle, text, std::exchange(m_named, {})}); }

    /// In `theirs`, the last placeholder is the player's name.
    template <typename... Values>
    void say(LineKind kind, int seat, const QString& yours, const QString& theirs, const Values&... values)
    {
        if (m_match.players[seat].deck.empty())
            m_named.clear();
        else if (seat != m_viewpoint.seat)
            add(kind, fill(theirs, values..., playerName(m_match, seat)));
        else if constexpr (sizeof...(values) > 0)
            add(kind, fill(yours, values...));
        else
            add(kind, yours);
    }

    /// The event after the one being told, if it is of that type.
    template <typename Type>
    const Type* upcoming() const
    {
        return m_rest.empty() ? nullptr : std::get_if<Type>(&m_rest.front());
    }

    /// These two also note the cards for the next line. Copies must stand together.
    QString mention(int cardId);
    QString names(std::span<const engine::Card> cards);

    QStringList namesOfSide(int side) const;
    bool isViewersSide(int side) const;
    /// Of the last line.
    void noteWhoseLoss(int side);
    QString whoStrikes(const engine::Struck& strike) const;
    QString order(const engine::Struck& strike) const;
    static QString outcome(const engine::Struck& strike);
    QString verdictOf(std::optional<int> winner) const;
    void tellLoss(int seat, std::span<const engine::Card> cards);

    void tell(const engine::BattleBegan& event);
    void tell(const engine::Reshuffled& event);
    void tell(const engine::Drew& event);
    void tell(const engine::Mulliganed& event);
    void tell(const engine::Kept& event);
    void tell(const engine::Deployed& event);
    void tell(const engine::TurnBegan& event);
    void tell(const engine::Activated& event);
    void tell(const engine::Deactivated& event);
    void tell(const engine::SupportPlayed& event);
    void tell(const engine::ArmyFormed& event);
    void tell(const engine::Struck& event);
    void tell(const engine::Fell& event);
    void tell(const engine::Eliminated& event);
    void tell(const engine::Surrendered& event);
    void tell(const engine::Retreated& event);
    void tell(const engine::MatchEnded& event);
    void tell(const engine::AbilityFired& event);
    void tell(const engine::Answered& event);
    void tell(const engine::CardMoved& event);
    void tell(const engine::Modified& event);
    void tell(const engine::PointsChanged& event);
    void tell(const engine::Endured& event);
    void tell(const engine::Looked& event);
    void tell(const engine::MadeByHand& event);

    const Match& m_match;
    Viewpoint m_viewpoint;
    std::span<const engine::Event> m_rest;
    QList<NarratedLine> m_lines;
    QList<int> m_named;
    std::vector<engine::Card> m_moving;
    int m_battle = 0;
    engine::Location m_location;
    bool m_anyArmy = false;
    bool m_concedes = false;
};

} // namespace everzone
