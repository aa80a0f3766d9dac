#include "app/gui/workspace/first_start.h"

#include "app/gui/workspace/workspace.h"
#include "core/cards/starter_set.h"

#include <QApplication>
#include <QTimer>

namespace everzone {
namespace {

struct FirstStart {
    Q_DECLARE_TR_FUNCTIONS(FirstStart)
};

const QString choiceKey = "start/choice";

QString idOf(FirstChoice choice)
{
    return choice == FirstChoice::OwnCards ? "own" : "settled";
}

bool isTimeToHide(Workspace& workspace)
{
    return workspace.setting(choiceKey) == idOf(FirstChoice::OwnCards) && hasOwnCards(workspace.catalogue());
}

void hideStarter(Workspace& workspace)
{
    noteFirstChoice(workspace, FirstChoice::Settled);
    const QList<Edit<CardSet>> hiding = hidingOfStarterSet(workspace.catalogue());
    if (!hiding.isEmpty() && workspace.apply(FirstStart::tr("Hide the starter cards"), {.sets = hiding}))
        workspace.notify(FirstStart::tr("Your cards are in, so the starter cards and their decks are hidden. You can "
                                        "show them again under Sets and collection."),
                         true);
}

} // namespace

bool isFirstStart(Workspace& workspace)
{
    return !hidingOfStarterSet(workspace.catalogue()).isEmpty() && !hasOwnCards(workspace.catalogue()) &&
           workspace.setting(choiceKey) != idOf(FirstChoice::Settled);
}

void noteFirstChoice(Workspace& workspace, FirstChoice choice)
{
    workspace.setSetting(choiceKey, idOf(choice));
}

void hideStarterWhenOwnCardsCome(Workspace& workspace, QObject* context)
{
    // It waits until the dialog that brought the cards has closed.
    constexpr int waitMilliseconds = 100;
    auto* later = new QTimer(context);
    later->setInterval(waitMilliseconds);
    later->callOnTimeout([&workspace, later] {
        if (QApplication::activeModalWidget())
            return;
        later->stop();
        if (isTimeToHide(workspace))
            hideStarter(workspace);
    });
    workspace.onChange(Subject::Cards, later, [&workspace, later] {
        if (isTimeToHide(workspace))
            later->start();
    });
}

} // namespace everzone
