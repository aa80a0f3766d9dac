#include "app/render/lab/search_parts.h"

#include "core/base/fill.h"
#include "core/exchange/deck_lists/deck_json.h"
#include "core/lab/explain/explanation_words.h"

#include <QCoreApplication>

namespace everzone::lab {
namespace {

struct SearchPartWords {
    Q_DECLARE_TR_FUNCTIONS(SearchPartWords)
};

} // namespace

void stateLimits(Report& report, const SwapLimits& limits, const Format& format, int cardsLeftOut)
{
    const int limit = copyLimitOf(limits, format);
    const bool isFree = limit >= SwapLimits::anyCopies;
    QStringList parts{report.conditions, isFree
                                             ? SearchPartWords::tr("no copy limit")
                                             : SearchPartWords::tr("at most %n copy(ies) of a card", nullptr, limit)};
    if (limits.ownedOnly)
        parts << SearchPartWords::tr("owned cards only");
    report.conditions = parts.join(u" · ");
    if (!isFree && limit != format.copyLimit)
        report.notes << describeCopyLimit(limits, format);
    report.json["copyLimit"] = isFree ? QJsonValue() : limit;
    if (cardsLeftOut > 0) {
        report.cautions << SearchPartWords::tr(
            "There were too many cards to try them all: %n less promising one(s) were "
            "left out.",
            nullptr, cardsLeftOut);
    }
}

void stateDecks(Report& report, const QList<Deck>& decks, const Catalogue& catalogue, const Format& format,
                bool stopped)
{
    const Study study{StudyKind::Cards, decks.first(), decks.mid(1), {}, {.format = format}};
    const Result<Series> series = seriesOf(study, catalogue);
    report.cautions << cautionsFor(study, catalogue, series ? series->cardsWithIgnoredText() : QStringList());
    if (stopped)
        report.cautions << SearchPartWords::tr("The search was stopped early: this is the best that it had found.");
    report.json["stopped"] = stopped;
    report.statePlayed(playedDecksOf(study, catalogue));
}

QJsonArray linesToJson(const DeckLines& lines, const Catalogue& catalogue)
{
    return deckToJson(handoutOf({.lines = lines}, catalogue))["cards"].toArray();
}

Passage listPassage(const QString& title, const Deck& deck, const Catalogue& catalogue)
{
    Passage passage{title};
    for (const DeckSection& section : deckSections(deck.lines, catalogue)) {
        DeckLines lines;
        for (const DeckEntry& entry : section.entries)
            lines << entry.line;
        passage.items << fill("%1: %2", section.title, describeLines(lines, catalogue));
    }
    return passage;
}

} // namespace everzone::lab
