#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/deck_argument.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/decks/deck_stats.h"
#include "core/decks/odds.h"
#include "core/decks/played_share.h"
#include "core/decks/typical_army.h"
#include "core/lab/chance_text.h"
#include "core/search/query_parser.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace everzone::cli {
namespace {

struct DeckStatsCommand {
    Q_DECLARE_TR_FUNCTIONS(DeckStatsCommand)
};

/// The odds that --odds and --at-least ask for.
struct AskedOdds {
    QString query;
    int atLeast = 1;
    int cards = 0;
    std::vector<HandOdds> hands;
};

Result<AskedOdds> askedOdds(Context& context, const std::vector<Copies>& army)
{
    const auto atLeast = context.number("at-least", 1, 1, 10);
    RETURN_IF_ERROR(atLeast);
    if (!context.has("odds"))
        return AskedOdds();
    const auto query = readQuery(context.value("odds"), context.catalogue()->ownFieldNames());
    RETURN_IF_ERROR(query);
    const int cards = copiesWhere(army, [&](const Card& card) { return query->matches(card); });
    return AskedOdds{context.value("odds"), int(*atLeast), cards, oddsByMulligan(copiesIn(army), cards, int(*atLeast))};
}

QJsonObject toJson(const DeckStats& stats, const QList<TypicalArmy>& armies)
{
    QJsonObject canFight;
    QJsonObject terrains;
    for (const TerrainStats& each : stats.terrains) {
        canFight[idOf(each.terrain)] = each.canFight;
        terrains[idOf(each.terrain)] = QJsonObject{{"units", each.units}, {"battles", each.battles}};
    }
    QJsonArray curve;
    for (const CurveStep& step : stats.curve)
        curve << QJsonObject{{"resources", step.resources}, {"units", step.units}, {"supports", step.supports}};
    QJsonArray locations;
    for (const auto& [location, units] : stats.locations) {
        const TypicalArmy& army = armies[locations.size()];
        locations << QJsonObject{{"code", location->code}, {"name", location->name.shown()}, {"units", units},
                                 {"attack", army.attack},  {"defence", army.defence},        {"range", army.range}};
    }
    return {{"canFight", canFight},
            {"units", stats.units},
            {"supports", stats.supports},
            {"meanResources", stats.meanResources},
            {"curve", curve},
            {"terrains", terrains},
            {"locations", locations},
            {"warnings", QJsonArray::fromStringList(stats.warnings)}};
}

QJsonObject toJson(const AskedOdds& odds)
{
    QJsonArray hands;
    for (const HandOdds& hand : odds.hands)
        hands << QJsonObject{{"cards", hand.cards}, {"chance", hand.chance}, {"byNow", hand.byNow}};
    return {{"query", odds.query}, {"atLeast", odds.atLeast}, {"cards", odds.cards}, {"hands", hands}};
}

void printSection(Context& context, const QList<QStringList>& rows)
{
    if (rows.size() > 1) {
        context.print({});
        context.printTable(rows);
    }
}

void print(Context& context, const DeckStats& stats, const QList<TypicalArmy>& armies)
{
    context.print(fill(DeckStatsCommand::tr("Units: %1. Supports: %2. Mean resources: %3."), stats.units,
                       stats.supports, figureText(stats.meanResources, Figure::Decimal)));
    QList<QStringList> rows{
        {DeckStatsCommand::tr("Resources"), DeckStatsCommand::tr("Units"), DeckStatsCommand::tr("Supports")}};
    for (const CurveStep& step : stats.curve)
        rows << QStringList{QString::number(step.resources), QString::number(step.units),
                            QString::number(step.supports)};
    printSection(context, rows);

    rows = {{DeckStatsCommand::tr("Terrain"), DeckStatsCommand::tr("Units"), DeckStatsCommand::tr("Battles"),
             DeckStatsCommand::tr("A unit in the first hand")}};
    for (const TerrainStats& each : stats.terrains) {
        rows << QStringList{nameOf(each.terrain), QString::number(each.units), QString::number(each.battles),
                            chanceText(each.canFight)};
    }
    printSection(context, rows);

    rows = {{DeckStatsCommand::tr("Typical army at"), DeckStatsCommand::tr("Attack"), DeckStatsCommand::tr("Defence"),
             DeckStatsCommand::tr("Range")}};
    for (const auto& [location, units] : stats.locations) {
        const TypicalArmy& army = armies[rows.size() - 1];
        rows << QStringList{location->name.shown(), figureText(army.attack, Figure::Decimal),
                            figureText(army.defence, Figure::Decimal), figureText(army.range, Figure::Decimal)};
    }
    printSection(context, rows);
    for (const QString& warning : stats.warnings)
        context.print("! " + warning);
}

void print(Context& context, const AskedOdds& odds)
{
    QList<QStringList> rows{{DeckStatsCommand::tr("Cards in hand"),
                             fill(DeckStatsCommand::tr("At least %1 of these %2"), odds.atLeast, odds.cards),
                             DeckStatsCommand::tr("In this hand or an earlier one")}};
    for (const HandOdds& hand : odds.hands) {
        rows << QStringList{QString::number(hand.cards), chanceText(hand.chance), chanceText(hand.byNow)};
    }
    printSection(context, rows);
}

Result<Outcome> runDeckStats(Context& context)
{
    const auto deck = deckArgument(context, context.arguments().first());
    RETURN_IF_ERROR(deck);
    const auto format = formatArgument(context, *deck);
    RETURN_IF_ERROR(format);
    const Catalogue catalogue = *context.catalogue();
    const auto odds = askedOdds(context, armyDeckOf(*deck, catalogue));
    RETURN_IF_ERROR(odds);
    const DeckStats stats = statsOf(*deck, catalogue);
    const QList<TypicalArmy> armies = typicalArmies(*deck, catalogue, *format);
    const PlayedShare played = playedShareOf(*deck, catalogue);
    if (context.wantsJson()) {
        QJsonObject report = toJson(stats, armies);
        report.insert("played", playedToJson(played));
        if (context.has("odds"))
            report["odds"] = toJson(*odds);
        context.printJson(report);
    } else {
        context.print(played.text() + u'.');
        print(context, stats, armies);
        print(context, *odds);
    }
    return Outcome::Done;
}

} // namespace

Command deckStatsCommand()
{
    return {.name = "deck stats",
            .arguments = "DECK",
            .minArguments = 1,
            .maxArguments = 1,
            .summary = DeckStatsCommand::tr("Show a deck's resource curve, terrains, typical armies and exact odds."),
            .details = DeckStatsCommand::tr("The leader starts in hand, so the odds leave it out of the deck."),
            .options = {{"odds", "QUERY",
                         DeckStatsCommand::tr("Add the odds of drawing cards that fit this search, hand by hand.")},
                        {"at-least", "N", DeckStatsCommand::tr("How many such cards the hand must hold. Default: 1.")},
                        formatOption()},
            .run = runDeckStats};
}

} // namespace everzone::cli
