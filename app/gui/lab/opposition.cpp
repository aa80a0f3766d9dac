#include "app/gui/lab/opposition.h"

#include "app/gui/workspace/records.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/cards/starter_set.h"
#include "core/decks/deck_search.h"
#include "core/decks/legality.h"
#include "database/lab_settings.h"

#include <QCoreApplication>

namespace everzone {
namespace {

struct OppositionWords {
    Q_DECLARE_TR_FUNCTIONS(OppositionWords)
};

constexpr int usualOpponents = 6;

QString eventKey(qint64 eventId)
{
    return fill("lab/opponents/%1", eventId);
}

bool anyIsChosen(const QList<Opposition::Entry>& entries)
{
    return std::ranges::any_of(entries, &Opposition::Entry::weight);
}

std::optional<Tournament> tournamentOf(Workspace& workspace, qint64 eventId)
{
    const auto events = workspace.records().tournaments();
    for (const Tournament& event : events ? *events : QList<Tournament>()) {
        if (event.id == eventId)
            return event;
    }
    return std::nullopt;
}

} // namespace

qint64 Opposition::source() const
{
    const QString saved = m_workspace.setting(settings::opponentSource);
    const qint64 source = saved.isEmpty() ? ownChoice : saved.toLongLong();
    if (source == usual || (source != ownChoice && tournamentOf(m_workspace, source)))
        return source;
    return hasOwnChoice() ? ownChoice : usual;
}

void Opposition::setSource(qint64 source)
{
    m_workspace.setSetting(settings::opponentSource, QString::number(source));
}

bool Opposition::hasMetagame() const
{
    return anyIsChosen(weighedDecks(settings::metagame));
}

bool Opposition::hasOwnChoice() const
{
    return !m_workspace.setting(settings::ownOpponents).isEmpty();
}

QList<Opposition::Entry> Opposition::entries() const
{
    const qint64 from = source();
    return from == usual ? usualEntries() : from == ownChoice ? weighedDecks(settings::ownOpponents) : listsOf(from);
}

void Opposition::setWeight(qint64 id, int weight)
{
    const qint64 from = source();
    const QString key = from == usual || from == ownChoice ? settings::ownOpponents : eventKey(from);
    settings::Weights weights;
    if (from == usual) {
        for (const Entry& entry : usualEntries())
            weights[entry.deck.id] = entry.weight;
    } else {
        weights = settings::weightsFrom(m_workspace.setting(key));
    }
    weights[id] = weight;
    // An event's lists are chosen unless it says otherwise, so only there does a 0 say something.
    if (key == settings::ownOpponents)
        weights.removeIf([](const settings::Weights::iterator& entry) { return entry.value() == 0; });
    if (m_workspace.setSetting(key, settings::weightsText(weights)) && from == usual)
        setSource(ownChoice);
}

void Opposition::enterInto(lab::Study& study) const
{
    QList<int>& weights = study.conditions.weights;
    study.opponents.clear();
    weights.clear();
    for (const auto& [deck, weight] : entries()) {
        if (weight > 0 && deck.id != study.deck.id) {
            study.opponents << deck;
            weights << weight;
        }
    }
    if (weights.count(weights.value(0)) == weights.size())
        weights.clear();
}

bool Opposition::saveMetagame(const lab::Metagame& metagame, const Format& format)
{
    QList<settings::DeckShare> shares;
    for (const lab::MetagameDeck& found : metagame.decks)
        shares.append({found.deck, found.share});
    const Change change = settings::metagameChange(shares, format, m_workspace.decks(), m_workspace.catalogue(),
                                                   [this](const QString& key) { return m_workspace.setting(key); });
    return m_workspace.apply(OppositionWords::tr("Save the metagame"), change);
}

QList<Opposition::Entry> Opposition::weighedDecks(const QString& key) const
{
    const settings::Weights weights = settings::weightsFrom(m_workspace.setting(key));
    QList<Entry> entries;
    for (const Deck& deck : decksInUse(m_workspace.decks(), m_workspace.catalogue()))
        entries.append({deck, weights.value(deck.id)});
    return entries;
}

QList<Opposition::Entry> Opposition::usualEntries() const
{
    QList<Entry> entries = weighedDecks(settings::metagame);
    if (anyIsChosen(entries))
        return entries;
    for (const bool wantsExpansion : {true, false}) {
        int chosen = 0;
        for (auto& [deck, weight] : entries) {
            if (chosen < usualOpponents && (!wantsExpansion || deck.format == expansionName) &&
                isLegal(deck, m_workspace.catalogue(), m_workspace.formatOf(deck))) {
                weight = 1;
                ++chosen;
            }
        }
        if (chosen > 0)
            break;
    }
    return entries;
}

QList<Opposition::Entry> Opposition::listsOf(qint64 eventId) const
{
    const settings::Weights weights = settings::weightsFrom(m_workspace.setting(eventKey(eventId)));
    const Tournament tournament = tournamentOf(m_workspace, eventId).value_or(Tournament());
    const Result<events::Event> event = m_workspace.records().event(tournament);
    QList<Entry> entries;
    for (const Deck& deck : event ? events::decksOf(*event) : QList<Deck>())
        entries.append(
            {deck, weights.value(deck.id, isLegal(deck, m_workspace.catalogue(), tournament.format) ? 1 : 0)});
    return entries;
}

} // namespace everzone
