#include "app/gui/events/players/players_view.h"

#include "app/gui/events/event_commands.h"
#include "app/gui/events/event_desk.h"
#include "app/gui/events/event_dialogs.h"
#include "app/gui/events/event_inspector.h"
#include "app/gui/events/players/mend_dialog.h"
#include "app/gui/events/roster_view.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/file_dialogs.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/events/list_steps.h"
#include "core/events/player_steps.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace everzone {

PlayersView::PlayersView(Workspace& workspace, EventDesk& desk, EventCommands& commands)
    : m_workspace(workspace),
      m_desk(desk),
      m_commands(commands),
      m_roster(new RosterView),
      m_inspector(new EventInspector)
{
    addIntakeCommands();
    addRowCommands();
    addWidget(makeEmptyState("import", tr("Who is playing?"),
                             tr("Drop the players' lists here: text files, deck codes, their sheets or deck pictures, "
                                "even as photos. Or just type their names."),
                             {commands.button("addFolder", true), commands.button("addFiles"),
                              commands.button("pasteLists"), commands.button("addPlayers")}));
    // Four buttons are wider than an empty view's text, in Italian.
    widget(0)->findChild<QWidget*>()->setMaximumWidth(760);
    addWidget(makeFilledView());

    connect(&desk, &EventDesk::registered, this, [this](qint64 listId) {
        emit added();
        m_roster->select(listId);
    });
    connect(m_roster, &RosterView::currentChanged, this, &PlayersView::showCurrent);
    connect(m_roster, &RosterView::renameRequested, &desk, &EventDesk::renamePlayer);
    connect(m_roster, &RosterView::walkInRenameRequested, this, [this](events::PlayerId id, const QString& name) {
        m_desk.take(tr("Rename player"), renamePlayer(m_desk.inHand(), id, name));
    });
}

void PlayersView::addIntakeCommands()
{
    const auto forEvent = [this] { return m_desk.current() != nullptr; };
    const auto registerIfAny = [this](const QList<Registration>& lists) {
        if (!lists.isEmpty())
            m_desk.registerLists(lists);
    };
    m_commands.add("addPlayers", tr("Add players…"), "person", Qt::CTRL | Qt::Key_J, forEvent,
                   [this] { addPlayers(); });
    m_commands.add("addFolder", tr("Add a folder…"), "open", Qt::CTRL | Qt::SHIFT | Qt::Key_I, forEvent, [this] {
        if (const QString folder = askFolder(this, tr("Folder of deck lists")); !folder.isEmpty())
            m_desk.registerFiles({folder});
    });
    m_commands.add("addFiles", tr("Add files…"), "import", Qt::CTRL | Qt::Key_I, forEvent, [this] {
        if (const QStringList files = askOpenFiles(this, tr("Deck lists"), {}); !files.isEmpty())
            m_desk.registerFiles(files);
    });
    m_commands.add("pasteLists", tr("Paste codes…"), "paste", QKeySequence::Paste, forEvent,
                   [=, this] { registerIfAny(askPastedLists(this, m_workspace.catalogue())); });
    m_commands.add(
        "addShelfDeck", tr("Add a deck from the shelf…"), "decks", {},
        [=, this] { return forEvent() && !m_workspace.decks().isEmpty(); },
        [=, this] { registerIfAny(askShelfDeck(this, m_workspace)); });
    m_commands.addMenu("addLists", tr("Add lists"), "import", {"addFolder", "addFiles", "pasteLists", "addShelfDeck"});
}

void PlayersView::addRowCommands()
{
    const auto forList = [this] { return isVisible() && m_roster->current(); };
    const auto forPlayer = [this] { return isVisible() && m_roster->currentPlayer(); };
    const auto forRow = [=] { return forList() || forPlayer(); };
    const auto forNamedPlayer = [=, this] { return forPlayer() && !m_roster->currentPlayer()->name.isEmpty(); };
    const auto owner = [this] { return m_roster->currentPlayer()->name; };
    const auto attach = [this](const QString& player, const QList<Registration>& lists) {
        if (!lists.isEmpty())
            m_desk.registerLists(lists, player);
    };
    m_commands.add("renamePlayer", tr("Rename player"), "edit", Qt::Key_F2, forRow,
                   [this] { m_roster->startRenaming(); });
    m_commands.add("mendList", tr("Mend…"), "edit", Qt::CTRL | Qt::Key_E, forList, [this] { mendList(); });
    m_commands.add("attachFile", tr("From a file or picture…"), "import", {}, forNamedPlayer, [=, this] {
        const QString player = owner();
        if (const QString file = askOpenFile(this, tr("Deck lists"), {}); !file.isEmpty())
            m_desk.registerFiles({file}, player);
    });
    m_commands.add("attachText", tr("From a code or text…"), "paste", {}, forNamedPlayer, [=, this] {
        const QString player = owner();
        attach(player, askPastedLists(this, m_workspace.catalogue(), player));
    });
    m_commands.add(
        "attachShelfDeck", tr("From the shelf…"), "decks", {},
        [=, this] { return forNamedPlayer() && !m_workspace.decks().isEmpty(); },
        [=, this] { attach({}, askShelfDeck(this, m_workspace, owner())); });
    m_commands.addMenu("attachList", tr("Attach a list"), {}, {"attachFile", "attachText", "attachShelfDeck"});
    m_commands.add("dropPlayer", tr("Drop"), {}, Qt::CTRL | Qt::Key_D, forPlayer, [this] { toggleDrop(); });
    m_commands.add("removeLists", tr("Remove"), "remove", QKeySequence::Delete, forRow, [this] { removeSelected(); });
    const QStringList rowCommands{"renamePlayer", "mendList", "attachList", "dropPlayer", "removeLists"};
    m_commands.addMenu("playerMenu", tr("Selected player"), "person", rowCommands);
    m_roster->setRowActions(m_commands.named(rowCommands));
}

QWidget* PlayersView::makeFilledView()
{
    m_roster->addButton(m_commands.button("addPlayers"));
    m_roster->addButton(m_commands.button("addLists"));
    auto* buttons = new QHBoxLayout;
    for (const char* name : {"mendList", "attachList", "dropPlayer"})
        buttons->addWidget(m_commands.button(name));
    auto* side = new QWidget;
    side->setFixedWidth(340);
    auto* lines = new QVBoxLayout(side);
    lines->setContentsMargins({});
    lines->addWidget(m_inspector, 1);
    lines->addLayout(buttons);

    auto* filled = new QWidget;
    auto* columns = new QHBoxLayout(filled);
    columns->setContentsMargins(0, 10, 0, 0);
    columns->setSpacing(14);
    columns->addWidget(m_roster, 1);
    columns->addWidget(side);
    return filled;
}

void PlayersView::refresh()
{
    setCurrentIndex(m_desk.roster().isEmpty() && m_desk.competition().players.isEmpty() ? 0 : 1);
    m_inspector->showBreakdown(m_desk.roster());
    m_roster->setRoster(m_desk.roster(), m_desk.competition());
}

void PlayersView::focusSearch()
{
    m_roster->focusSearch();
}

void PlayersView::showCurrent()
{
    const RosterEntry* entry = m_roster->current();
    const events::Player* player = m_roster->currentPlayer();
    if (player && !entry) {
        m_inspector->showPlayerWithoutList(player->shownName());
    } else {
        QStringList mends;
        for (const events::Mend& mend : mendsOf(m_desk.competition(), entry ? entry->list.id : 0))
            mends += summaryOf(mend);
        m_inspector->showEntry(entry, mends);
    }
    m_commands["dropPlayer"]->setText(player && player->hasDropped ? tr("Readmit") : tr("Drop"));
    m_commands.review();
}

void PlayersView::addPlayers()
{
    const auto next = askNewPlayers(this, m_desk.inHand());
    if (!next)
        return;
    const int count = static_cast<int>(next->competition.players.size() - m_desk.competition().players.size());
    if (m_desk.take(tr("Add %n player(s)", nullptr, count), *next)) {
        emit added();
        m_roster->selectPlayer(next->competition.players.last().id);
    }
}

void PlayersView::mendList()
{
    const Registration list = m_roster->current()->list;
    if (const auto next = askMendedList(this, m_desk.inHand(), list, m_workspace.catalogue()))
        m_desk.take(fill(tr("Mend the list of %1"), list.player), *next);
}

void PlayersView::toggleDrop()
{
    const events::Player player = *m_roster->currentPlayer();
    if (player.hasDropped)
        m_desk.take(fill(tr("Readmit %1"), player.shownName()), readmitPlayer(m_desk.inHand(), player.id));
    else
        m_desk.take(fill(tr("Drop %1"), player.shownName()), dropPlayer(m_desk.inHand(), player.id));
}

void PlayersView::removeSelected()
{
    const QList<Registration> lists = m_roster->selectedLists();
    const QList<events::PlayerId> walkIns = m_roster->selectedWalkIns();
    if (walkIns.isEmpty()) {
        if (!lists.isEmpty())
            m_desk.remove(lists);
        return;
    }
    Result<events::Event> next = m_desk.inHand();
    for (const Registration& list : lists)
        next = removeLists(*std::move(next), {list.id});
    for (auto player = walkIns.begin(); player != walkIns.end() && next; ++player)
        next = removePlayer(*std::move(next), *player);
    const int count = static_cast<int>(lists.size() + walkIns.size());
    if (m_desk.take(tr("Remove %n player(s)", nullptr, count), next))
        m_workspace.notify(tr("Removed %n player(s).", nullptr, count), true);
}

} // namespace everzone
