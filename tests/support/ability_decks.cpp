#include "tests/support/ability_decks.h"

#include "core/cards/abilities/ability_json.h"

#include <QJsonDocument>

#include <map>

namespace everzone::test {
namespace {

constexpr std::array forUnits{
    "{'when':'always','do':'modify','attack':1,'per':{'type':'Drone','which':'other'}}",
    "{'when':'enters','do':'move','to':'fallen','cards':{'who':'enemy','zones':['active','inactive'],'resources':[0,2]}"
    "}",
    "{'when':'hits','do':'points','who':'enemy','amount':-1}",
    "{'when':'always','if':[{'terrain':['sea','space']}],'do':'modify','attack':2}",
    "{'when':'falls','do':'move','to':'faceDown','cards':{'zones':['fallen'],'which':'self'}}",
    "{'when':'always','do':'shield','amount':2}",
    "{'when':'enters','do':'draw','amount':1}",
    "{'when':'always','if':[{'cards':{'which':'other'},'count':[0,0]}],'do':'modify','attack':3,'range':3}",
    "{'when':'always','do':'cost','amount':-1,'cards':{'type':'Drone','which':'other'}}",
    "{'when':'withstands','do':'modify','attack':2,'defence':1}",
    "{'when':'enters','pay':{'cards':{'zones':['hand']},'to':'retreat'},'do':'modify','attack':2,'range':1}",
    "{'when':'other-enters','of':{'type':'Guard'},'do':'modify','defence':3}",
    "{'when':'always','do':'any-terrain','cards':{'which':'self'}}",
    "{'when':'always','do':'modify','who':'enemy','range':-1}",
    "{'when':'always','do':'endure','cards':{'which':'self'}}",
    "{'when':'other-falls','of':{'who':'enemy','kind':'unit'},'do':'points','amount':1}",
    "{'when':'enters','do':'move','to':'inactive','pick':'lowest-range','cards':{'who':'enemy','attack':[0,3]}}",
    "{'when':'always','do':'protect','cards':{'kind':'unit'}}",
    "{'when':'enters','do':'look','cards':{'who':'enemy','zones':['faceDown']}}",
    "{'when':'each-turn','pay':{'points':1},'do':'modify','range':3}",
};
constexpr std::array forSupports{
    "{'when':'always','do':'modify','attack':1,'defence':1,'per':{'type':'Drone'}}",
    "{'when':'enters','do':'move','to':'fallen','cards':{'who':'enemy','zones':['supports']}}",
    "{'when':'always','do':'forbid','who':'enemy','what':['surrender']}",
    "{'when':'enters','do':'move','to':'hand','top':3,'cards':{'zones':['deck']}}",
    "{'when':'always','do':'resources','amount':2}",
    "{'when':'always','do':'silence','cards':{'who':'enemy','kind':'unit'}}",
};
constexpr std::array forLocations{
    "{'when':'always','do':'modify','defence':1,'per':{'type':'Guard'}}",
    "{'when':'battle-start','do':'draw','amount':1}",
    "{'when':'hits','do':'points','amount':1}",
};

} // namespace

QList<Ability> abilitiesOf(QByteArray json)
{
    const QJsonDocument document = QJsonDocument::fromJson('[' + json.replace('\'', '"') + ']');
    const auto abilities = abilitiesFromJson(document.array());
    if (document.isNull() || !abilities)
        qFatal("%s: %s", json.constData(), abilities ? "not JSON" : qPrintable(abilities.error().text()));
    return *abilities;
}

void giveHalfTheCardsAbilities(Match& match)
{
    // By the code, so that a card is the same in every match.
    const auto numberOf = [](const Card& card) { return qChecksum(card.code.toUtf8()); };
    const auto give = [&](Card& card, const auto& abilities) {
        card.abilities = abilitiesOf(abilities[numberOf(card) % abilities.size()]);
    };
    for (Card& card : match.cards) {
        if (card.isUnit())
            card.types = {numberOf(card) / forUnits.size() % 2 == 0 ? "Drone" : "Guard"};
        else if (card.isLocation() && numberOf(card) % 2 == 0)
            give(card, forLocations);
    }
    for (const MatchPlayer& player : match.players) {
        std::map<int, int> copies;
        for (const int id : player.deck)
            ++copies[id];
        int surplus = 0;
        for (const auto& [id, count] : copies) {
            Card& card = match.cards[id];
            if (surplus <= 0 && card.isUnit())
                give(card, forUnits);
            else if (surplus <= 0)
                give(card, forSupports);
            surplus += card.abilities.isEmpty() ? -count : count;
        }
    }
}

} // namespace everzone::test
