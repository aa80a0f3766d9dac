#include "core/exchange/deck_lists/gathered_deck.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/card_sets.h"
#include "core/cards/folding.h"

#include <QCoreApplication>

namespace everzone {
namespace {

struct DeckEntries {
    Q_DECLARE_TR_FUNCTIONS(DeckEntries)
};

QString composed(const QString& text)
{
    return text.trimmed().normalized(QString::NormalizationForm_C);
}

const Card* cardOf(const DeckLine& line, const Catalogue& catalogue)
{
    if (!line.code.isEmpty())
        return catalogue.findByAnyCode(line.code);
    const auto bearers = cardsMeantBy(line.name, catalogue);
    return bearers.size() == 1 ? bearers.front() : nullptr;
}

} // namespace

Status GatheredDeck::add(const QString& code, const QString& name, const QString& count)
{
    DeckLine line{composed(code), count.toInt(), composed(name)};
    if (line.code.isEmpty() && line.name.isEmpty())
        return Error{"card-unnamed", DeckEntries::tr("The card has neither a code nor a name.")};
    if (line.code.size() > limits::codeLength || line.name.size() > limits::cellLength)
        return Error{"card-name-too-long", DeckEntries::tr("The card's code or name is too long.")};
    if (line.count < 1 || line.count > limits::copiesInDeck)
        return Error{"bad-count", fill(DeckEntries::tr("“%1” is not a number of copies from 1 to %2."),
                                       count.left(limits::codeLength), limits::copiesInDeck)};
    if (const Card* card = cardOf(line, m_catalogue))
        line = {card->code, line.count};
    else if (line.name == line.code)
        line.name.clear();

    const QString key = line.code.isEmpty() ? '\n' + fold(line.name) : line.code.toCaseFolded();
    if (const auto place = m_places.constFind(key); place != m_places.cend()) {
        m_lines[*place].count += line.count;
        if (m_lines[*place].count > limits::copiesInDeck)
            return Error{"bad-count",
                         fill(DeckEntries::tr("A deck can hold at most %1 copies of a card."), limits::copiesInDeck)};
        return {};
    }
    if (m_lines.size() == limits::deckLines)
        return Error{"too-many-lines",
                     fill(DeckEntries::tr("A deck can hold at most %1 different cards."), limits::deckLines)};
    m_places.insert(key, m_lines.size());
    m_lines.append(line);
    return {};
}

Deck GatheredDeck::deck(const QString& name) const
{
    return {.name = composed(name).left(limits::nameLength), .lines = m_lines};
}

} // namespace everzone
