#include "core/exchange/deck_lists/deck_json.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/base/json_node.h"
#include "core/cards/card_words.h"
#include "core/exchange/deck_lists/gathered_deck.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace everzone {
namespace {

struct DeckJson {
    Q_DECLARE_TR_FUNCTIONS(DeckJson)
};

QJsonValue textOrNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

} // namespace

QJsonObject deckToJson(const Handout& handout)
{
    QJsonArray cards;
    for (const DeckSection& section : handout.sections) {
        for (const DeckEntry& entry : section.entries) {
            cards.append(QJsonObject{{"code", textOrNull(entry.line.code)},
                                     {"name", entry.name},
                                     {"count", entry.line.count},
                                     {"kind", textOrNull(entry.card ? idOf(entry.card->kind) : QString())}});
        }
    }
    return {{"name", handout.deck.name},
            {"cards", cards},
            {"race", textOrNull(idOf(handout.race))},
            {"legal", handout.isLegal()},
            {"public", handout.audience == Audience::Public},
            {"fingerprint", handout.fingerprint},
            {"deckCode", handout.code}};
}

Result<Deck> deckFromJson(const QJsonValue& json, const Catalogue& catalogue)
{
    if (!json["cards"].isArray() || json["players"].isArray())
        return Error{"not-a-deck",
                     DeckJson::tr("This JSON is not a deck: a deck has a name and a list called “cards”.")};
    GatheredDeck gathered(catalogue);
    const JsonNode root(json);
    int number = 0;
    // What counts is how many different lines there are, and `gathered` sees to that.
    RETURN_IF_ERROR(root["cards"].forEachItem(limits::deckFileBytes, [&](const JsonNode& card) {
        const Status added =
            gathered.add(card["code"].looseText(), card["name"].looseText(), card["count"].looseText());
        ++number;
        return added ? added : added.error().within(fill(DeckJson::tr("card %1"), number));
    }));
    return gathered.deck(root["name"].looseText());
}

} // namespace everzone
