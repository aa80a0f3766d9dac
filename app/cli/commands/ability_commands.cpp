#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/base/json.h"
#include "core/cards/abilities/ability_json.h"
#include "core/cards/abilities/ability_warnings.h"
#include "core/cards/card_vocabulary.h"
#include "core/cards/sentences/sentences.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct AbilityCommands {
    Q_DECLARE_TR_FUNCTIONS(AbilityCommands)
};

Option kindOption()
{
    return {"kind", "KIND",
            AbilityCommands::tr("Check the rules of this kind of card too: unit, leader, support or location.")};
}

Result<std::optional<Kind>> kindGiven(const Context& context)
{
    const auto kind = kindFromWords(context.value("kind"));
    if (!kind && context.has("kind"))
        return Error{"bad-option", fill(AbilityCommands::tr("“%1” is not a kind of card."), context.value("kind")),
                     "--kind"};
    return kind;
}

void tellWarnings(Context& context, const QList<Ability>& abilities, std::optional<Kind> kind)
{
    for (qsizetype index = 0; index < abilities.size(); ++index) {
        for (const QString& warning : warningsOf(abilities[index], kind))
            context.tell(fill(AbilityCommands::tr("Ability %1 can never act. %2"), index + 1, warning));
    }
}

Result<Outcome> read(Context& context)
{
    const auto kind = kindGiven(context);
    RETURN_IF_ERROR(kind);
    const auto abilities = abilitiesFromSentences(context.arguments().join(u' '), *kind);
    RETURN_IF_ERROR(abilities);
    tellWarnings(context, *abilities, *kind);
    if (context.wantsJson()) {
        context.printJson(abilitiesToJson(*abilities));
        return Outcome::Done;
    }
    for (const Ability& ability : *abilities)
        context.print(sentenceOf(ability));
    return Outcome::Done;
}

Result<Outcome> write(Context& context)
{
    const auto kind = kindGiven(context);
    RETURN_IF_ERROR(kind);
    const QString path = context.arguments().first();
    const auto bytes = readFile(path, limits::deckFileBytes);
    RETURN_IF_ERROR(bytes);
    const auto json = parseJson(*bytes);
    if (!json)
        return json.error().within(path);
    const auto abilities = abilitiesFromJson(json->isObject() ? QJsonValue(QJsonArray{*json}) : *json, *kind);
    if (!abilities)
        return abilities.error().within(path);
    tellWarnings(context, *abilities, *kind);
    if (context.wantsJson()) {
        context.printJson(QJsonObject{{"it", sentencesOf(*abilities, Language::Italian)},
                                      {"en", sentencesOf(*abilities, Language::English)}});
        return Outcome::Done;
    }
    for (const Ability& ability : *abilities)
        context.print(sentenceOf(ability));
    return Outcome::Done;
}

} // namespace

Command abilityReadCommand()
{
    return {.name = "ability read",
            .arguments = "SENTENCES",
            .minArguments = 1,
            .maxArguments = Command::anyNumber,
            .summary = AbilityCommands::tr("Read abilities from sentences in Italian or English."),
            .details =
                AbilityCommands::tr("Prints what was understood, one ability a line, or as JSON with --json. What "
                                    "isn't understood is refused, with the nearest sentences that are."),
            .options = {kindOption()},
            .run = read};
}

Command abilityWriteCommand()
{
    return {.name = "ability write",
            .arguments = "FILE",
            .minArguments = 1,
            .maxArguments = 1,
            .summary = AbilityCommands::tr("Write a JSON array of abilities as sentences."),
            .details = AbilityCommands::tr("With --json the sentences come in both languages."),
            .options = {kindOption()},
            .run = write};
}

} // namespace everzone::cli
