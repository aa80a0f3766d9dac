#include "app/render/lab/search_parts.h"
#include "app/render/lab/search_reports.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"

#include <QCoreApplication>

#include <map>

namespace everzone::lab {
namespace {

struct MetagameWords {
    Q_DECLARE_TR_FUNCTIONS(MetagameWords)
};

/// A mix that no deck beats by more than this is as good as settled.
constexpr double settledScore = 0.55;

QString numberedName(const Metagame& metagame, qsizetype index)
{
    return fill("%1 %2", index + 1, metagame.decks[index].deck.name);
}

QString mixSummary(const Estimate& reply)
{
    if (reply.high <= settledScore)
        return MetagameWords::tr("Played in these shares, the decks are hard to beat: no deck found does much better "
                                 "than even against them.");
    if (reply.low > settledScore)
        return MetagameWords::tr(
            "A deck was found that clearly beats this mix, so it is not settled. Search with more matches.");
    return MetagameWords::tr(
        "The best deck found against this mix may have a small edge. A longer search would settle it.");
}

void addMixDecks(Report& report, const Metagame& metagame, const Catalogue& catalogue)
{
    ReportTable table{MetagameWords::tr("The decks worth playing"),
                      {MetagameWords::tr("Deck"), MetagameWords::tr("Race"), MetagameWords::tr("Share")}};
    HeatMap map{MetagameWords::tr("Score of each row against each column"), {}, {}};
    ReportTable pairings{MetagameWords::tr("What beats what"),
                         {MetagameWords::tr("Deck"), MetagameWords::tr("Against"), MetagameWords::tr("Score")}};
    std::map<Race, double> raceShares;
    QJsonArray json;
    for (qsizetype index = 0; index < metagame.decks.size(); ++index) {
        const auto& [deck, share, scores] = metagame.decks[index];
        const QString name = numberedName(metagame, index);
        const Race race = raceOf(deck, catalogue);
        raceShares[race] += share;
        table.rows << QList<Cell>{name, nameOf(race), figureText(share, Figure::Percent)};
        map.names << name;
        QJsonArray row;
        for (qsizetype other = 0; other < scores.size(); ++other) {
            const Estimate score = other == index ? Estimate() : scores[other];
            map.cells << (score.count > 0 ? std::optional(HeatCell{score.value, score.margin()}) : std::nullopt);
            row << toJson(score);
            if (score.low > settledScore)
                pairings.rows << QList<Cell>{name, numberedName(metagame, other), Measure{score}};
        }
        report.appendices << listPassage(fill("%1 (%2)", name, figureText(share, Figure::Percent)), deck, catalogue);
        json << QJsonObject{{"name", deck.name},
                            {"race", idOf(race)},
                            {"cards", linesToJson(deck.lines, catalogue)},
                            {"share", share},
                            {"scores", row}};
    }
    QStringList races;
    for (const auto& [race, share] : raceShares)
        races << fill("%1 %2", nameOf(race), figureText(share, Figure::Percent));
    report.summary += u' ' + fill(MetagameWords::tr("By race: %1."), races.join(u" · "));
    report.tables << table;
    if (metagame.decks.size() > 1)
        report.charts << map;
    if (!pairings.rows.isEmpty()) {
        report.tables << pairings;
        report.notes << MetagameWords::tr("“What beats what” lists the pairings that are clearly above 55%.");
    }
    report.json["decks"] = json;
}

/// A line for each race, and one for the cards of none.
Passage cardsByRace(const QString& title, const QStringList& codes, const Catalogue& catalogue)
{
    std::map<Race, QStringList> names;
    for (const QString& code : codes) {
        if (const Card* card = catalogue.find(code))
            names[card->race] << card->name.shown();
    }
    Passage passage{fill("%1 (%2)", title, codes.size())};
    for (const auto& [race, own] : names)
        passage.items << fill("%1: %2", race == Race::None ? MetagameWords::tr("Any race") : nameOf(race),
                              own.join("; "));
    if (codes.isEmpty())
        passage.items << MetagameWords::tr("There are none.");
    return passage;
}

} // namespace

Report metagameReport(const Metagame& metagame, const Conditions& conditions, const SwapLimits& limits,
                      const Catalogue& catalogue)
{
    Conditions unweighted = conditions;
    unweighted.weights.clear();
    Report report = reportOn(unweighted, metagame.matchesPlayed);
    report.title =
        MetagameWords::tr("The metagame: %n deck(s) worth playing", nullptr, static_cast<int>(metagame.decks.size()));
    report.summary = mixSummary(metagame.replyScore);
    report.headlines = {{MetagameWords::tr("The best reply's score"), {metagame.replyScore}}};
    QList<Deck> decks;
    for (const MetagameDeck& entry : metagame.decks)
        decks << entry.deck;
    stateLimits(report, limits, conditions.format, metagame.cardsLeftOut);
    stateDecks(report, decks << metagame.reply, catalogue, conditions.format, metagame.stopped);

    report.appendices << cardsByRace(MetagameWords::tr("Cards that every good deck plays, if its race can"),
                                     metagame.staples, catalogue)
                      << cardsByRace(MetagameWords::tr("Cards that no good deck plays"), metagame.unplayed, catalogue);
    addMixDecks(report, metagame, catalogue);
    report.appendices << listPassage(fill(MetagameWords::tr("The best reply: %1"), metagame.reply.name), metagame.reply,
                                     catalogue);
    report.notes << fill(
        MetagameWords::tr("Decks tried: %1. Cards tried: %2. The best reply's score comes from fresh matches "
                          "that had no part in the search."),
        metagame.decksTried, metagame.cardsTried);

    QJsonObject reply = toJson(metagame.replyScore).toObject();
    reply["name"] = metagame.reply.name;
    reply["cards"] = linesToJson(metagame.reply.lines, catalogue);
    report.json["bestReply"] = reply;
    report.json["staples"] = QJsonArray::fromStringList(metagame.staples);
    report.json["unplayed"] = QJsonArray::fromStringList(metagame.unplayed);
    report.json["matchesPlayed"] = metagame.matchesPlayed;
    return report;
}

} // namespace everzone::lab
