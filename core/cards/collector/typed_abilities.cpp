#include "core/cards/collector/typed_abilities.h"

#include "core/base/json.h"
#include "core/cards/abilities/ability_json.h"
#include "core/cards/card_vocabulary.h"
#include "core/cards/sentences/sentences.h"

namespace everzone {

Result<QList<Ability>> typedAbilities(const QString& text, const Card& card)
{
    if (meansNoValue(text))
        return QList<Ability>();
    if (!QStringView(u"[{").contains(text.trimmed().front())) {
        // The card's own types help to read what a person typed, but must not respell what we wrote.
        Result<QList<Ability>> read = abilitiesFromSentences(text, card.kind);
        return read || card.types.isEmpty() ? read : abilitiesFromSentences(text, card.kind, card.types);
    }
    const Result<QJsonValue> json = parseJson(text.toUtf8());
    Result<QList<Ability>> abilities = json ? abilitiesFromJson(*json, card.kind) : json.error();
    // A JSON file has no row numbers to find the card by.
    return abilities ? abilities : abilities.error().within(card.code.isEmpty() ? card.name.shown() : card.code);
}

} // namespace everzone
