#include "core/exchange/packs/pack_json.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/base/json_node.h"
#include "core/decks/deck_edits.h"
#include "core/decks/format_rules.h"
#include "core/exchange/card_lists/card_json.h"
#include "core/exchange/format_file.h"

#include <QCoreApplication>
#include <QSet>

#include <limits>

namespace everzone {
namespace {

struct PackJson {
    Q_DECLARE_TR_FUNCTIONS(PackJson)
};

constexpr int currentFormat = 1;
constexpr int entryNameLength = 500;
constexpr int layoutsLength = 100'000;

QJsonObject deckJson(const Deck& deck)
{
    QJsonArray lines;
    for (const DeckLine& line : deck.lines)
        lines.append(QJsonObject{{"code", line.code}, {"name", line.name}, {"count", line.count}});
    QJsonObject json{{"name", deck.name}, {"cards", lines}};
    if (!deck.format.isEmpty())
        json["format"] = deck.format;
    return json;
}

Status readDeck(const JsonNode& json, Deck& deck)
{
    RETURN_IF_ERROR(json.checkObject());
    RETURN_IF_ERROR(assign(deck.name, json["name"].text(limits::nameLength)));
    deck.name = deck.name.simplified();
    deck.format = json["format"].looseText();
    return json["cards"].forEachItem(limits::deckLines, [&](const JsonNode& item) -> Status {
        DeckLine line{.code = item["code"].looseText().simplified(),
                      .name = item["name"].looseText().simplified().left(limits::nameLength)};
        if (line.name.isEmpty() || !line.code.isEmpty())
            RETURN_IF_ERROR(item["code"].text(limits::codeLength));
        RETURN_IF_ERROR(assign(line.count, item["count"].number(1, limits::copiesInDeck)));
        changeCopies(deck.lines, line, line.count);
        return {};
    });
}

Status readCards(const JsonNode& list, Pack& pack)
{
    QSet<QString> codes;
    return list.forEachItem(limits::packCards, [&](const JsonNode& json) -> Status {
        const Result<Card> read = cardFromJson(json.value());
        if (!read)
            return read.error().within(json.path());
        if (codes.contains(read->code.toCaseFolded()))
            return json.fault(fill(PackJson::tr("Another card of the pack has the code %1 too."), read->code));
        codes.insert(read->code.toCaseFolded());
        Card card = withPrivateValuesOf(*read, {});
        if (!json["picture"].isAbsent() && json["picture"].value() != "")
            RETURN_IF_ERROR(assign(card.picture, json["picture"].text(entryNameLength)));
        pack.cards << card;
        return {};
    });
}

Status readFormats(const JsonNode& list, Pack& pack)
{
    return list.forEachItem(limits::packDecks, [&](const JsonNode& json) -> Status {
        const Result<Format> format = readFormat(compactJson(json.value()));
        if (!format)
            return format.error().within(json.path());
        if (!findFormat(format->name, pack.formats))
            pack.formats << *format;
        return {};
    });
}

} // namespace

QJsonObject packToJson(const Pack& pack)
{
    QJsonArray cards;
    for (const Card& card : pack.cards) {
        QJsonObject json = sharedCardToJson(card);
        if (!card.picture.isEmpty())
            json["picture"] = card.picture;
        cards.append(json);
    }
    QJsonArray decks;
    for (const Deck& deck : pack.decks)
        decks.append(deckJson(deck));
    QJsonArray formats;
    for (const Format& format : pack.formats)
        formats.append(formatToJson(format));
    return {{"format", currentFormat}, {"name", pack.name},       {"version", pack.version.toString()},
            {"cards", cards},          {"layouts", pack.layouts}, {"decks", decks},
            {"formats", formats}};
}

Result<Pack> packFromJson(const QJsonValue& json)
{
    const JsonNode root(json, "bad-pack");
    RETURN_IF_ERROR(root.checkObject());
    const auto format = root["format"].orElse(currentFormat).number(1, std::numeric_limits<int>::max());
    RETURN_IF_ERROR(format);
    if (*format > currentFormat)
        return Error{"pack-newer", PackJson::tr("This pack was made by a newer version of Everzone Deck Builder. "
                                                "Update the program to open it.")};
    Pack pack;
    RETURN_IF_ERROR(assign(pack.name, root["name"].text(limits::nameLength)));
    pack.name = pack.name.simplified();
    const auto version = packVersionFrom(root["version"].orElse("1").looseText());
    if (!version)
        return root["version"].fault(version.error().message);
    pack.version = *version;
    RETURN_IF_ERROR(readCards(root["cards"], pack));
    if (pack.cards.isEmpty())
        return root["cards"].fault(PackJson::tr("The pack has no cards."));

    const JsonNode layouts = root["layouts"].orElse(QJsonObject());
    RETURN_IF_ERROR(layouts.checkObject());
    if (compactJson(layouts.value()).size() > layoutsLength)
        return layouts.fault(PackJson::tr("This is far too long to be the layouts of cards."));
    pack.layouts = layouts.value().toObject();

    RETURN_IF_ERROR(readFormats(root["formats"].orElse(QJsonArray()), pack));
    RETURN_IF_ERROR(root["decks"].orElse(QJsonArray()).forEachItem(limits::packDecks, [&](const JsonNode& deck) {
        return readDeck(deck, pack.decks.emplace_back());
    }));
    return pack;
}

} // namespace everzone
