#include "app/render/lab/study_reports.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace everzone::lab {
namespace {

struct MatchUpWords {
    Q_DECLARE_TR_FUNCTIONS(MatchUpWords)
};

constexpr double evenScore = 0.5;

/// One row of results: a deck's own, or the deck under test's against it.
struct Entry {
    QString name;
    Standing standing;
};

Measure shareOf(qint64 part, qint64 whole)
{
    return {rateOf(static_cast<double>(part), whole)};
}

QJsonObject scoreJson(const Score& score)
{
    return {
        {"wins", score.wins}, {"draws", score.draws}, {"losses", score.losses}, {"score", toJson(score.estimate())}};
}

QJsonObject entryJson(const Entry& entry)
{
    QJsonObject json = scoreJson(entry.standing.score);
    QJsonObject byTerrain;
    for (std::size_t terrain = 0; terrain < allTerrains.size(); ++terrain)
        byTerrain[idOf(allTerrains[terrain])] = scoreJson(entry.standing.battlesByTerrain[terrain]);
    QJsonArray byLength;
    for (const Score& score : entry.standing.byLength)
        byLength << scoreJson(score);
    json["name"] = entry.name;
    json["battlesByTerrain"] = byTerrain;
    json["byLength"] = byLength;
    return json;
}

/// What every report on matches between decks has. `wins` goes by deck.
Report baseReport(const Series& series, const TableTally& total, const QJsonArray& wins)
{
    Report report = reportOn(series.conditions(), total.matches());
    report.json["wins"] = wins;
    report.json["draws"] = total.draws();
    report.json["moves"] = total.moves;
    report.json["battles"] = toJson(total.battles.mean());
    report.headlines = {{MatchUpWords::tr("Draws"), shareOf(total.draws(), total.matches())},
                        {MatchUpWords::tr("Battles a match"), {total.battles.mean(), Figure::Decimal}}};
    return report;
}

/// The table of scores, overall and on each terrain; gives the same as JSON.
QJsonArray addScores(Report& report, const QString& nameColumn, const QList<Entry>& entries)
{
    ReportTable table{MatchUpWords::tr("Score, and battles won on each terrain"),
                      {nameColumn, MatchUpWords::tr("Matches"), MatchUpWords::tr("Score")}};
    for (const Terrain terrain : allTerrains)
        table.columns << nameOf(terrain);
    QJsonArray json;
    for (const Entry& entry : entries) {
        QList<Cell> row{entry.name, entry.standing.score.count(), Measure{entry.standing.score.estimate()}};
        for (const Score& score : entry.standing.battlesByTerrain)
            row << Measure{score.estimate()};
        table.rows << row;
        json << entryJson(entry);
    }
    report.tables << table;
    report.notes << MatchUpWords::tr("In a score, a draw is half a win. A battle is won by losing fewer command points "
                                     "in it than the opponent does.");
    return json;
}

BarChart scoreChart(const QString& title, const QList<Entry>& entries)
{
    BarChart chart{title, {}, {{}}, Figure::Percent, {}, evenScore};
    for (const Entry& entry : entries) {
        chart.categories << entry.name;
        chart.series[0].bars << barOf(entry.standing.score.estimate());
    }
    return chart;
}

BarChart terrainChart(const QList<Entry>& entries)
{
    BarChart chart{MatchUpWords::tr("Battles won on each terrain"), {}, {}, Figure::Percent, {}, evenScore};
    for (const Terrain terrain : allTerrains)
        chart.series << BarSeries{nameOf(terrain), {}, colourOf(terrain)};
    for (const Entry& entry : entries) {
        chart.categories << entry.name;
        for (int terrain = 0; terrain < chart.series.size(); ++terrain)
            chart.series[terrain].bars << barOf(entry.standing.battlesByTerrain[terrain].estimate());
    }
    return chart;
}

/// How long the matches last and, if wished, how the standing's deck scores in those of each length.
void addLengths(Report& report, const Standing& standing, bool withScores)
{
    const QString battles = MatchUpWords::tr("Battles in the match");
    BarChart lengths{MatchUpWords::tr("Length of the matches"), {}, {{}}, Figure::Percent, battles};
    BarChart scores{MatchUpWords::tr("Score by length of the match"), {}, {{}}, Figure::Percent, battles, evenScore};
    ReportTable table{MatchUpWords::tr("By length of the match"),
                      {battles, MatchUpWords::tr("Matches"), MatchUpWords::tr("Share"), MatchUpWords::tr("Score")}};
    qint64 length = 0;
    for (const Score& score : standing.byLength) {
        const Measure share = shareOf(score.count(), standing.score.count());
        lengths.categories << QString::number(++length);
        lengths.series[0].bars << barOf(share.estimate);
        scores.series[0].bars << barOf(score.estimate());
        if (score.count() > 0)
            table.rows << QList<Cell>{length, score.count(), share, Measure{score.estimate()}}.first(withScores ? 4
                                                                                                                : 3);
    }
    scores.categories = lengths.categories;
    report.charts << lengths;
    if (withScores)
        report.charts << scores;
    else
        table.columns.removeLast();
    report.tables << table;
}

/// Each deck's score in the matches of each length.
ReportTable lengthsByDeck(const QList<Entry>& entries)
{
    constexpr std::array<std::size_t, 4> firstLengths{1, 4, 7, engine::maxBattles + 1};
    ReportTable table{MatchUpWords::tr("Score by length of the match"),
                      {MatchUpWords::tr("Deck"), MatchUpWords::tr("Up to 3 battles"),
                       MatchUpWords::tr("4 to 6 battles"), MatchUpWords::tr("7 battles or more")}};
    for (const Entry& entry : entries) {
        QList<Cell> row{entry.name};
        const std::vector<Score>& byLength = entry.standing.byLength;
        for (std::size_t band = 1; band < firstLengths.size(); ++band) {
            Score score;
            for (std::size_t length = firstLengths[band - 1]; length < firstLengths[band] && length <= byLength.size();
                 ++length)
                score += byLength[length - 1];
            row << Measure{score.estimate()};
        }
        table.rows << row;
    }
    return table;
}

void addPairings(Report& report, const QList<Deck>& decks, const MatchUps& matchUps)
{
    const int count = static_cast<int>(decks.size());
    HeatMap map{MatchUpWords::tr("Score of each row against each column"), {}, {}};
    map.cells.resize(count * count);
    for (const Deck& deck : decks)
        map.names << deck.name;
    ReportTable table{MatchUpWords::tr("Pairings"),
                      {MatchUpWords::tr("Deck"), MatchUpWords::tr("Opponent"), MatchUpWords::tr("Matches"),
                       MatchUpWords::tr("Score"), MatchUpWords::tr("Battles a match")}};
    QJsonArray json;
    auto tally = matchUps.tables.begin();
    for (const auto& [first, second] : roundRobinPairs(count)) {
        const Estimate score = tally->seats[0].score.estimate();
        if (score.count > 0) {
            map.cells[first * count + second] = HeatCell{score.value, score.margin()};
            map.cells[second * count + first] = HeatCell{1 - score.value, score.margin()};
        }
        table.rows << QList<Cell>{decks[first].name, decks[second].name, tally->matches(), Measure{score},
                                  Measure{tally->battles.mean(), Figure::Decimal}};
        QJsonObject pairing = scoreJson(tally->seats[0].score);
        pairing["decks"] = QJsonArray{first, second};
        json << pairing;
        ++tally;
    }
    report.charts.prepend(map);
    report.tables << table;
    report.json["pairings"] = json;
}

void highlightWins(Report& report, const QList<Entry>& entries)
{
    for (const Entry& entry : entries)
        report.highlight(fill(MatchUpWords::tr("The fastest win of %1"), entry.name), entry.standing.fastestWin);
}

} // namespace

Report matchUpsReport(const Study& study, const Series& series, const MatchUps& matchUps)
{
    const TableTally total = matchUps.total();
    const Standing& own = total.seats[0];
    QList<Entry> entries;
    QJsonArray wins{own.score.wins};
    for (int table = 0; table < series.tableCount(); ++table) {
        entries << Entry{study.opponents[table].name, matchUps.tables[table].seats[0]};
        wins << entries.last().standing.score.losses;
    }

    Report report = baseReport(series, total, wins);
    report.title = entries.size() == 1
                       ? fill(MatchUpWords::tr("%1 against %2"), study.deck.name, entries[0].name)
                       : fill(MatchUpWords::tr("%1 against %n deck(s)", nullptr, series.tableCount()), study.deck.name);
    report.headlines.prepend({MatchUpWords::tr("Wins"), shareOf(own.score.wins, total.matches())});
    report.headlines.prepend({MatchUpWords::tr("Score"), {own.score.estimate()}});
    report.charts = {scoreChart(MatchUpWords::tr("Score against each opponent"), entries), terrainChart(entries)};
    report.json["score"] = toJson(own.score.estimate());
    report.json["opponents"] = addScores(report, MatchUpWords::tr("Opponent"), entries);
    addLengths(report, own, true);
    report.highlight(MatchUpWords::tr("The fastest win"), own.fastestWin);
    for (const Entry& entry : entries)
        report.highlight(fill(MatchUpWords::tr("The fastest loss to %1"), entry.name), entry.standing.fastestLoss);
    return report;
}

Report sharedTableReport(const Study& study, const Series& series, const MatchUps& matchUps)
{
    const TableTally total = matchUps.total();
    const QList<Deck> decks = study.allDecks();
    BarChart chart{MatchUpWords::tr("Wins"), {}, {{}}, Figure::Percent};
    ReportTable table{chart.title, {MatchUpWords::tr("Deck"), chart.title, MatchUpWords::tr("Share")}};
    QList<Entry> entries;
    QJsonArray wins;
    for (int seat = 0; seat < decks.size(); ++seat) {
        const qint64 won = total.seats[seat].score.wins;
        entries << Entry{decks[seat].name, total.seats[seat]};
        chart.categories << decks[seat].name;
        chart.series[0].bars << barOf(shareOf(won, total.matches()).estimate);
        table.rows << QList<Cell>{decks[seat].name, won, shareOf(won, total.matches())};
        wins << won;
    }
    Report report = baseReport(series, total, wins);
    report.title = MatchUpWords::tr("%n deck(s) at one table", nullptr, static_cast<int>(decks.size()));
    report.charts << chart;
    report.tables << table;
    addLengths(report, total.seats[0], false);
    highlightWins(report, entries);
    return report;
}

Report roundRobinReport(const Study& study, const Series& series, const MatchUps& matchUps)
{
    const TableTally total = matchUps.total();
    const QList<Deck> decks = study.allDecks();
    QList<Entry> entries;
    QJsonArray wins;
    for (const Standing& standing : roundRobinStandings(matchUps, static_cast<int>(decks.size()))) {
        entries << Entry{decks[entries.size()].name, standing};
        wins << standing.score.wins;
    }

    Report report = baseReport(series, total, wins);
    report.title = MatchUpWords::tr("All against all: %n deck(s)", nullptr, static_cast<int>(decks.size()));
    report.charts = {scoreChart(MatchUpWords::tr("Score against all the others"), entries)};
    report.json["decks"] = addScores(report, MatchUpWords::tr("Deck"), entries);
    report.tables << lengthsByDeck(entries);
    addLengths(report, total.seats[0], false);
    addPairings(report, decks, matchUps);
    highlightWins(report, entries);
    return report;
}

} // namespace everzone::lab
