#include "app/gui/events/tournament_page.h"

#include "app/gui/events/event_desk.h"
#include "app/gui/events/event_dialogs.h"
#include "app/gui/events/event_inspector.h"
#include "app/gui/events/roster_view.h"
#include "app/gui/export/document_dialog.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/file_dialogs.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/documents/stationery.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/decks/format_rules.h"
#include "core/exchange/output_file.h"
#include "core/exchange/tables/csv_writer.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QStackedWidget>
#include <QTimer>
#include <QToolButton>

#include <algorithm>

namespace everzone {

TournamentPage::TournamentPage(Workspace& workspace)
    : m_workspace(workspace),
      m_desk(new EventDesk(workspace, this)),
      m_events(new QComboBox),
      m_particulars(makeLabel({}, TextRole::Muted)),
      m_roster(new RosterView),
      m_inspector(new EventInspector),
      m_views(new QStackedWidget),
      m_lists(new QStackedWidget)
{
    setAcceptDrops(true);
    addEventCommands();
    addListCommands();
    addOutputCommands();
    m_roster->setRowActions({command("renamePlayer"), command("removeLists")});
    m_views->addWidget(makeEmptyState("tournament", tr("Run a tournament"),
                                      tr("Make an event, then drop in the players' lists. Each is checked against the "
                                         "format and frozen, ready to print for the judges."),
                                      {buttonFor("newEvent", true)}));
    m_views->addWidget(makeEventView());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 12);
    layout->addWidget(m_views);

    connect(m_desk, &EventDesk::changed, this, &TournamentPage::refresh);
    connect(m_desk, &EventDesk::registered, m_roster, &RosterView::select);
    workspace.onChange(Subject::Decks, this, [this] { enableCommands(); });
    connect(m_events, &QComboBox::activated, this, [this] { m_desk->open(m_events->currentData().toLongLong()); });
    connect(m_roster, &RosterView::renameRequested, m_desk, &EventDesk::renamePlayer);
    connect(m_roster, &RosterView::currentChanged, this, [this] {
        m_inspector->showEntry(m_roster->current());
        enableCommands();
    });
    refresh();
}

void TournamentPage::addCommand(Need need, const QString& name, const QString& text, const QString& iconName,
                                const QKeySequence& shortcut, const std::function<void()>& triggered)
{
    m_menu += makeAction(this, name, text, iconName, shortcut, triggered);
    m_needs.append({need, m_menu.last()});
}

void TournamentPage::addEventCommands()
{
    addCommand(Need::Nothing, "newEvent", tr("New event…"), "add", QKeySequence::New, [this] { editEvent({}); });
    addCommand(Need::Event, "editEvent", tr("Edit event…"), "edit", {}, [this] { editEvent(*m_desk->current()); });
    addCommand(Need::Event, "deleteEvent", tr("Delete event"), "delete", {}, [this] { m_desk->removeCurrent(); });
    m_menu += nullptr;
}

void TournamentPage::addListCommands()
{
    const auto registerIfAny = [this](const QList<Registration>& lists) {
        if (!lists.isEmpty())
            m_desk->registerLists(lists);
    };
    addCommand(Need::Event, "addFolder", tr("Add a folder…"), "open", Qt::CTRL | Qt::SHIFT | Qt::Key_I, [this] {
        if (const QString folder = askFolder(this, tr("Folder of deck lists")); !folder.isEmpty())
            m_desk->registerFiles({folder});
    });
    addCommand(Need::Event, "addFiles", tr("Add files…"), "import", Qt::CTRL | Qt::Key_I, [this] {
        if (const QStringList files = askOpenFiles(this, tr("Deck lists"), {}); !files.isEmpty())
            m_desk->registerFiles(files);
    });
    addCommand(Need::Event, "pasteLists", tr("Paste codes…"), "paste", QKeySequence::Paste,
               [=, this] { registerIfAny(askPastedLists(this, m_workspace.catalogue())); });
    addCommand(Need::EventAndDecks, "addShelfDeck", tr("Add a deck from the shelf…"), "decks", {},
               [=, this] { registerIfAny(askShelfDeck(this, m_workspace)); });
    m_menu += nullptr;
    addCommand(Need::Lists, "findList", tr("Find a list"), "search", QKeySequence::Find,
               [this] { m_roster->focusSearch(); });
    addCommand(Need::Selection, "renamePlayer", tr("Rename player"), "person", Qt::Key_F2,
               [this] { m_roster->startRenaming(); });
    addCommand(Need::Selection, "removeLists", tr("Remove selected lists"), "remove", QKeySequence::Delete,
               [this] { m_desk->remove(m_roster->selectedLists()); });
    m_menu += nullptr;
}

void TournamentPage::addOutputCommands()
{
    addCommand(Need::ReadableLists, "printSheets", tr("All registration sheets…"), "print", QKeySequence::Print,
               [this] { showDocument(tr("Registration sheets"), eventSheets); });
    addCommand(Need::ReadableLists, "printDeckCheck", tr("Deck-check list…"), "list", Qt::CTRL | Qt::SHIFT | Qt::Key_P,
               [this] { showDocument(tr("Deck-check list"), deckCheckList); });
    addCommand(Need::Lists, "exportRoster", tr("Roster as CSV…"), "export", {},
               [this] { saveCsv(tr("Roster"), rosterRows(m_desk->roster())); });
    addCommand(Need::ReadableLists, "exportBreakdown", tr("Breakdown as CSV…"), "chart", {},
               [this] { saveCsv(tr("Breakdown"), breakdownRows(m_desk->roster())); });
}

QAction* TournamentPage::command(const QString& name) const
{
    return findChild<QAction*>(name, Qt::FindDirectChildrenOnly);
}

QPushButton* TournamentPage::buttonFor(const QString& name, bool isPrimary) const
{
    const QAction* action = command(name);
    QPushButton* button = (isPrimary ? makePrimaryButton : makeButton)(name + "Button", action->text(), {});
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton* TournamentPage::menuButton(const QString& name, const QString& text, const QString& iconName,
                                        const QStringList& commands)
{
    QPushButton* button = makeButton(name, text + "  ", iconName);
    button->setMenu(new QMenu(button));
    for (const QString& each : commands)
        button->menu()->addAction(command(each));
    return button;
}

QWidget* TournamentPage::makeEventView()
{
    m_events->setObjectName("events");
    m_events->setAccessibleName(tr("Event"));
    m_events->setFixedWidth(300);
    m_events->setStyleSheet("QComboBox { font-weight: 600; }");
    m_particulars->setObjectName("eventParticulars");
    m_particulars->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* head = new QHBoxLayout;
    head->addWidget(m_events);
    for (const char* name : {"editEvent", "deleteEvent", "newEvent"})
        head->addWidget(makeToolButton(command(name)));
    head->addSpacing(6);
    head->addWidget(m_particulars, 1);
    head->addWidget(
        menuButton("addLists", tr("Add lists"), "import", {"addFolder", "addFiles", "pasteLists", "addShelfDeck"}));
    head->addWidget(menuButton("printLists", tr("Print"), "print", {"printSheets", "printDeckCheck"}));
    head->addWidget(menuButton("exportLists", tr("Export"), "export", {"exportRoster", "exportBreakdown"}));

    auto* filled = new QWidget;
    auto* columns = new QHBoxLayout(filled);
    columns->setContentsMargins({});
    columns->setSpacing(14);
    m_inspector->setFixedWidth(330);
    columns->addWidget(m_roster, 1);
    columns->addWidget(m_inspector);
    m_lists->addWidget(makeEmptyState("import", tr("No lists yet"),
                                      tr("Drop files or a folder here: text lists, deck codes or the players' PDF "
                                         "sheets. A list that names no player takes the name of its file."),
                                      {buttonFor("addFolder", true), buttonFor("addFiles"), buttonFor("pasteLists")}));
    m_lists->addWidget(filled);

    auto* view = new QWidget;
    auto* layout = new QVBoxLayout(view);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addLayout(head);
    layout->addWidget(m_lists, 1);
    return view;
}

QVariantMap TournamentPage::saveState() const
{
    return {{"event", m_events->currentData()}, {"tab", m_inspector->currentIndex()}};
}

void TournamentPage::restoreState(const QVariantMap& state)
{
    m_desk->open(state.value("event").toLongLong());
    m_inspector->setCurrentIndex(state.value("tab").toInt());
}

void TournamentPage::showEvent(QShowEvent* /*event*/)
{
    m_desk->reload();
}

void TournamentPage::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void TournamentPage::dropEvent(QDropEvent* event)
{
    const QStringList paths = localPathsIn(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program that the files came from isn't kept waiting by a dialog.
    QTimer::singleShot(0, this, [this, paths, text = event->mimeData()->text()] {
        if (!m_desk->current())
            editEvent({});
        if (m_desk->current() && paths.isEmpty())
            m_desk->registerText(text);
        else if (m_desk->current())
            m_desk->registerFiles(paths);
    });
}

void TournamentPage::refresh()
{
    const Tournament* current = m_desk->current();
    m_events->clear();
    for (const Tournament& each : m_desk->tournaments()) {
        const bool isNamesake = std::ranges::count(m_desk->tournaments(), each.name, &Tournament::name) > 1;
        m_events->addItem(isNamesake ? each.name + " · " + stationery::longDate(each.date) : each.name, each.id);
    }
    if (current) {
        m_events->setCurrentIndex(m_events->findData(current->id));
        m_particulars->setText(stationery::longDate(current->date) + " · " + nameOf(current->format));
        m_particulars->setToolTip(summaryOf(current->format));
    }
    m_views->setCurrentIndex(current ? 1 : 0);
    m_lists->setCurrentIndex(m_desk->roster().isEmpty() ? 0 : 1);
    m_inspector->showBreakdown(m_desk->roster());
    m_roster->setRoster(m_desk->roster());
}

void TournamentPage::enableCommands()
{
    const Roster& roster = m_desk->roster();
    const QMap<Need, bool> isMet{
        {Need::Nothing, true},
        {Need::Event, m_desk->current() != nullptr},
        {Need::EventAndDecks, m_desk->current() && !m_workspace.decks().isEmpty()},
        {Need::Lists, !roster.isEmpty()},
        {Need::ReadableLists, std::ranges::count(roster, Verdict::Unreadable, &RosterEntry::verdict) < roster.size()},
        {Need::Selection, !m_roster->selectedLists().isEmpty()}};
    for (const auto& [need, action] : std::as_const(m_needs))
        action->setEnabled(isMet[need]);
    for (QPushButton* button : findChildren<QPushButton*>()) {
        if (button->menu())
            button->setEnabled(std::ranges::any_of(button->menu()->actions(), &QAction::isEnabled));
    }
}

void TournamentPage::editEvent(const Tournament& tournament)
{
    if (const auto edited = askTournament(this, m_workspace, tournament))
        m_desk->save(*edited);
}

void TournamentPage::showDocument(const QString& title,
                                  Document (*make)(const Tournament&, const Roster&, Paper, Progress&))
{
    showDocumentDialog(this, m_workspace, title,
                       [make, tournament = *m_desk->current(), roster = m_desk->roster()](
                           Paper paper, Progress& progress) { return make(tournament, roster, paper, progress); });
}

void TournamentPage::saveCsv(const QString& title, const QList<QStringList>& rows)
{
    const QString path =
        askSaveFile(this, title, fill("%1 - %2.csv", title, m_desk->current()->name), tr("CSV files") + " (*.csv)");
    if (!path.isEmpty() && m_workspace.check(refuseLibraryFile(path, m_workspace.library().path())) &&
        m_workspace.check(writeFile(path, csvBytes(rows))))
        m_workspace.notify(fill(tr("Saved “%1”."), QFileInfo(path).fileName()));
}

} // namespace everzone
