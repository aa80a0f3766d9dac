#include "app/gui/decks/parts/open_deck.h"

#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/decks/completion.h"

namespace everzone {
namespace {

DeckLines& linesOf(Deck& deck, DeckPart part)
{
    return part == DeckPart::Main ? deck.lines : deck.maybe;
}

} // namespace

OpenDeck::OpenDeck(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    workspace.onChange(~(Subject::Tournaments | Subject::Matches), this, [this] { open(m_deck.id); });
}

void OpenDeck::open(qint64 id)
{
    const Deck* stored = m_workspace.deck(id);
    // The views still point into the old snapshot until they have heard of the change.
    const Catalogue previous = std::exchange(m_catalogue, m_workspace.catalogue());
    m_deck = stored ? *stored : Deck();
    m_format = m_workspace.formatOf(m_deck);
    m_race = raceOf(m_deck, m_catalogue);
    m_legality = checkLegality(m_deck, m_catalogue, m_format);
    emit changed();
}

const NameFinder& OpenDeck::finder()
{
    if (!m_finder || !m_finder->catalogue().isSameSnapshot(m_catalogue))
        m_finder.emplace(m_catalogue);
    return *m_finder;
}

std::vector<const Card*> OpenDeck::defaultBases() const
{
    return everzone::defaultBases(m_catalogue, m_workspace.setting(defaultBasesSetting.toString()), m_format);
}

bool OpenDeck::suits(const Card& card) const
{
    return (card.race == Race::None || m_race == Race::None || card.race == m_race) && isAllowed(card, m_format);
}

void OpenDeck::add(const std::vector<const Card*>& cards, int copies, DeckPart part)
{
    Deck deck = m_deck;
    DeckLines lines;
    for (const Card* card : cards) {
        lines << DeckLine{card->code};
        if (copies > 0 && part == DeckPart::Main)
            putInDeck(deck, *card, copies, m_catalogue);
        else
            changeCopies(linesOf(deck, part), lines.last(), copies);
    }
    if (!lines.isEmpty() && saveCopies(deck, lines, copies))
        emit cardAdded(lines.last().code, part);
}

void OpenDeck::change(const DeckLines& lines, int copies, DeckPart part)
{
    Deck deck = m_deck;
    for (const DeckLine& line : lines)
        changeCopies(linesOf(deck, part), line, copies);
    saveCopies(deck, lines, copies);
}

bool OpenDeck::saveCopies(const Deck& deck, const DeckLines& lines, int copies)
{
    const QString text = fill(copies > 0 ? tr("Add %1") : tr("Remove %1"), namesOf(lines));
    return save(text, deck, lines.size() == 1 ? text : QString());
}

void OpenDeck::remove(const DeckLines& lines, DeckPart part)
{
    Deck deck = m_deck;
    for (const DeckLine& line : lines)
        changeCopies(linesOf(deck, part), line, -line.count);
    save(fill(tr("Remove %1"), namesOf(lines)), deck);
}

void OpenDeck::move(const DeckLines& lines, DeckPart from)
{
    Deck deck = m_deck;
    for (const DeckLine& line : lines)
        moveCopies(linesOf(deck, from), from == DeckPart::Main ? deck.maybe : deck.lines, line);
    save(fill(tr("Move %1"), namesOf(lines)), deck);
}

void OpenDeck::replace(const DeckLine& line, const Card& card)
{
    Deck deck = m_deck;
    changeCopies(deck.lines, line, -line.count);
    putInDeck(deck, card, line.count, m_catalogue);
    save(fill(tr("Add %1"), card.name.shown()), deck);
}

void OpenDeck::apply(const Fix& fix)
{
    const QString text = fix.text;
    if (save(text, fix.deck))
        m_workspace.notify(fill(tr("Done: %1"), text), true);
}

void OpenDeck::complete(bool ownedOnly)
{
    const auto completion = completeDeck(m_deck, m_catalogue, m_format, {ownedOnly, defaultBases()});
    if (!completion) {
        m_workspace.check(completion.error().within(tr("The deck cannot be completed")));
    } else if (completion->deck == m_deck) {
        m_workspace.notify(tr("The deck is already complete."));
    } else if (save(tr("Complete the deck"), completion->deck)) {
        QString message = tr("Added %n card(s).", nullptr, completion->added);
        if (completion->setAside > 0)
            message +=
                u' ' + tr("Moved %n card(s) that broke a rule to the maybe list.", nullptr, completion->setAside);
        m_workspace.notify(message, true);
    }
}

bool OpenDeck::save(const QString& text, const Deck& deck, const QString& mergeKey)
{
    return m_deck.id != 0 && (deck == m_deck || m_workspace.saveDeck(text, deck, mergeKey));
}

QString OpenDeck::namesOf(const DeckLines& lines) const
{
    return lines.size() == 1 ? nameOf(lines.first(), m_catalogue) : tr("%n card(s)", nullptr, int(lines.size()));
}

} // namespace everzone
