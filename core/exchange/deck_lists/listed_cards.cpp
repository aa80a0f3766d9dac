#include "core/exchange/deck_lists/listed_cards.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/folding.h"
#include "core/decks/name_finder.h"
#include "core/exchange/deck_lists/deck_list_line.h"
#include "core/exchange/deck_lists/typed_count.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace everzone {
namespace {

struct ListedCards {
    Q_DECLARE_TR_FUNCTIONS(ListedCards)
};

bool statesCount(const ListedCard& listed)
{
    const QString line = bareLine(listed.typed);
    const TypedCount plain = plainCount(line);
    return listed.card.count > 1 || (plain.isStated && plain.count == 1) || line.endsWith(" 1");
}

/// "Saturday's assault (50 cards)" has a number, but no deck holds so many copies of an unknown card.
bool mayBeProse(const ListedCard& listed)
{
    constexpr int fewestInADeck = 40;
    const bool endsInTotal = listed.card.count >= fewestInADeck && !listed.typed.front().isDigit();
    return listed.card.code.isEmpty() && !listed.isAnnounced && (endsInTotal || !statesCount(listed));
}

/// Takes out the lines before the first card and after the last that are a title, a greeting or a signature. Where
/// they could be cards with no count, they must stand apart and be like no card's name.
void takeProse(Deck& deck, QList<ListedCard>& cards, const Catalogue& catalogue)
{
    const auto isLeader = [&](const ListedCard& each) {
        const Card* card = catalogue.find(each.card.code);
        return card && card->kind == Kind::Leader;
    };
    const auto isSameAsFirst = [&](const ListedCard& each) { return each.card.code == cards[0].card.code; };
    if (cards.size() > 1 && isLeader(cards[0]) && !cards[0].isAnnounced && !statesCount(cards[0]) &&
        std::any_of(cards.begin() + 1, cards.end(), isSameAsFirst) &&
        std::all_of(cards.begin() + 1, cards.end(), statesCount))
        cards[0].card.code.clear();

    qsizetype first = 0;
    qsizetype last = cards.size() - 1;
    while (first <= last && mayBeProse(cards[first]))
        ++first;
    while (first <= last && mayBeProse(cards[last]))
        --last;
    const QList<ListedCard> body = cards.mid(first, last - first + 1);
    if (body.size() == cards.size() ||
        std::ranges::none_of(body, [&](const ListedCard& each) { return catalogue.find(each.card.code); }))
        return;
    const bool allStateCounts = std::ranges::all_of(body, statesCount);
    const bool isSure = allStateCounts && std::ranges::any_of(body, isLeader);
    const auto finder = isSure ? std::nullopt : std::optional(NameFinder(catalogue));
    const bool takesOpening = first > 0 && (allStateCounts || cards[first].index > cards[first - 1].index + 1);
    const bool takesClosing =
        last + 1 < cards.size() && allStateCounts && cards[last + 1].index > cards[last].index + 1;

    static const QRegularExpression decoration(R"(^["*=~\h]+|"?(?:[;|\t]\h*)+$|"?,{2,}$|["*=~\h]+$)");
    static const QRegularExpression sentenceEnd(R"([,.!?]$)");
    QList<ListedCard> kept;
    for (qsizetype at = 0; at < cards.size(); ++at) {
        const QString words = bareLine(cards[at].typed).remove(decoration);
        if (!(at < first ? takesOpening : at > last && takesClosing) || (finder && !finder->closest(words).empty()))
            kept << cards[at];
        else if (at < first && deck.name.isEmpty() && !words.contains(sentenceEnd))
            deck.name = words.left(limits::nameLength);
        else
            deck.notes += words + u'\n';
    }
    cards = kept;
}

/// Takes out headings that the player made up: "Removal (12)" above twelve copies, or "Removal" after a blank line
/// where every card has its count first.
void dropOwnHeadings(QList<ListedCard>& cards)
{
    const auto countsFirst = [](const ListedCard& each) { return bareLine(each.typed).left(1).toInt() > 0; };
    const auto isUnknown = [](const ListedCard& each) { return each.card.code.isEmpty(); };
    if (std::ranges::none_of(cards, isUnknown) ||
        !std::ranges::all_of(cards, [&](const ListedCard& each) { return isUnknown(each) || countsFirst(each); }))
        return;
    for (qsizetype at = 0; at + 1 < cards.size(); ++at) {
        ListedCard& heading = cards[at];
        if (!isUnknown(heading) || heading.isAnnounced || countsFirst(heading))
            continue;
        qint64 copies = 0;
        for (qsizetype next = at + 1;
             next < cards.size() && cards[next].index == cards[next - 1].index + 1 && countsFirst(cards[next]); ++next)
            copies += cards[next].card.count;
        const bool opensBlock = at > 0 && heading.index > cards[at - 1].index + 1;
        if (copies > 0 && (statesCount(heading) ? heading.card.count == copies : opensBlock))
            heading.card.count = 0;
    }
}

/// A word in brackets that follows different unknown names is their category, and no card's code.
void dropSharedCodes(QList<ListedCard>& cards)
{
    QHash<QString, QSet<QString>> namesByCode;
    for (const ListedCard& each : std::as_const(cards)) {
        if (!each.card.code.isEmpty() && !each.card.name.isEmpty())
            namesByCode[each.card.code.toCaseFolded()].insert(fold(each.card.name));
    }
    for (ListedCard& each : cards) {
        if (!each.card.name.isEmpty() && namesByCode.value(each.card.code.toCaseFolded()).size() > 1)
            each.card.code.clear();
    }
}

/// Programs that know only a main deck and a sideboard keep the leader and the locations in the sideboard.
void settleSideboard(QList<ListedCard>& cards, const Catalogue& catalogue)
{
    QList<Kind> lacking{Kind::Leader, Kind::Location, Kind::BaseLocation};
    for (const ListedCard& each : std::as_const(cards)) {
        if (const Card* card = catalogue.find(each.card.code); card && each.part == ListPart::Main)
            lacking.removeOne(card->kind);
    }
    for (ListedCard& each : cards) {
        if (const Card* card = catalogue.find(each.card.code); each.part == ListPart::Sideboard)
            each.part = card && lacking.contains(card->kind) ? ListPart::Main : ListPart::Maybe;
    }
}

} // namespace

Result<Deck> withListedCards(Deck deck, QList<ListedCard> cards, const Catalogue& catalogue)
{
    dropOwnHeadings(cards);
    cards.removeIf([](const ListedCard& each) { return each.card.count == 0; });
    takeProse(deck, cards, catalogue);
    dropSharedCodes(cards);
    settleSideboard(cards, catalogue);

    QHash<std::pair<bool, QString>, qsizetype> places;
    for (const auto& [card, part, index, typed, isAnnounced] : std::as_const(cards)) {
        const bool isMaybe = part == ListPart::Maybe;
        DeckLines& lines = isMaybe ? deck.maybe : deck.lines;
        const std::pair key(isMaybe, card.code.isEmpty() ? u'\n' + fold(card.name) : card.code.toCaseFolded());
        const qsizetype place = *places.insert(key, places.value(key, lines.size()));
        if (place == lines.size())
            lines.append({card.code, 0, card.name});
        if (card.count > limits::copiesInDeck - lines[place].count)
            return badCountIn(typed).within(fill(ListedCards::tr("line %1"), index + 1));
        lines[place].count += card.count;
    }
    deck.notes = deck.notes.trimmed();
    return deck;
}

Error badCountIn(const QString& line)
{
    return {"bad-count", fill(ListedCards::tr("“%1”: a deck holds from 1 to %2 copies of a card."),
                              line.left(limits::nameLength), limits::copiesInDeck)};
}

} // namespace everzone
