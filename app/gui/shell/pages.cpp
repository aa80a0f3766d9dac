#include "app/gui/shell/pages.h"

#include "app/gui/cards/cards_page.h"
#include "app/gui/decks/decks_page.h"
#include "app/gui/events/tournament_page.h"
#include "app/gui/lab/lab_page.h"
#include "app/gui/shell/start_page.h"
#include "app/gui/table/play_page.h"

#include <QCoreApplication>

namespace everzone {
namespace {

struct Pages {
    Q_DECLARE_TR_FUNCTIONS(Pages)
};

} // namespace

QList<PageEntry> pageEntries()
{
    return {{"home", Pages::tr("Start")}, {"cards", Pages::tr("Cards")}, {"decks", Pages::tr("Decks")},
            {"play", Pages::tr("Play")},  {"lab", Pages::tr("Lab")},     {"tournament", Pages::tr("Tournament")}};
}

Page* makePage(const QString& id, Workspace& workspace)
{
    QHash<QString, std::function<Page*()>> makers;
    makers["home"] = [&] { return new StartPage(workspace); };
    makers["cards"] = [&] { return new CardsPage(workspace); };
    makers["lab"] = [&] { return new LabPage(workspace); };
    makers["tournament"] = [&] { return new TournamentPage(workspace); };
    makers["play"] = [&] { return new PlayPage(workspace); };
    makers["decks"] = [&] { return new DecksPage(workspace); };
    return makers.value(id, makers["home"])();
}

QString pageIdOf(Destination::Place place)
{
    using enum Destination::Place;
    switch (place) {
    case Cards:
    case NewCard:
    case ImportCards:
    case ScanCards:
        return "cards";
    case Decks:
    case NewDeck:
        return "decks";
    case Play:
    case Goldfish:
    case Replay:
    case TryCard:
        return "play";
    case Lab:
    case GoldfishReport:
    case BestDeck:
    case BestReply:
        return "lab";
    case Tournament:
        return "tournament";
    }
    return {};
}

} // namespace everzone
