#pragma once

#include "core/cards/ability.h"

#include <QStringList>

namespace everzone {

inline constexpr std::array allZones{engine::Zone::Active, engine::Zone::Inactive, engine::Zone::Supports,
                                     engine::Zone::Fallen, engine::Zone::Hand,     engine::Zone::FaceDown,
                                     engine::Zone::Deck,   engine::Zone::Retreat};
inline constexpr std::array allStats{engine::Stat::Resources, engine::Stat::Attack, engine::Stat::Defence,
                                     engine::Stat::Range};

/// The ids that files and scripts use, in the order of the values. A value that is written by leaving its key out has
/// the empty id.
const QStringList& idsOfAll(engine::When);
const QStringList& idsOfAll(engine::Effect);
const QStringList& idsOfAll(engine::Who);
const QStringList& idsOfAll(engine::Which);
const QStringList& idsOfAll(engine::KindWanted);
const QStringList& idsOfAll(engine::Until);
const QStringList& idsOfAll(engine::Stat);
const QStringList& idsOfAll(engine::Zone);

template <typename Term>
QString idOfTerm(Term term)
{
    return idsOfAll(term)[static_cast<int>(term)];
}

template <typename Term>
std::optional<Term> termFromId(QStringView id)
{
    const qsizetype index = id.isEmpty() ? -1 : idsOfAll(Term()).indexOf(id);
    return index < 0 ? std::nullopt : std::optional(static_cast<Term>(index));
}

/// "choice", or such as "highest-attack".
QString idOfPick(engine::Pick pick, engine::Stat by);

QList<engine::Zone> zonesIn(engine::ZoneBits zones);

} // namespace everzone
