#include "app/gui/events/event_desk.h"

#include "app/gui/workspace/background.h"
#include "app/gui/workspace/records.h"
#include "app/gui/workspace/workspace.h"
#include "app/scan/decks/deck_reader.h"
#include "core/base/fill.h"
#include "core/exchange/list_intake.h"

#include <QWidget>

#include <algorithm>

namespace everzone {
namespace {

Change removalOf(const QList<Registration>& lists)
{
    Change change;
    for (const Registration& list : lists)
        change.registrations.append({list, {}});
    return change;
}

/// One message for them all: each cause once, after the files that it is about.
Error notRegistered(const QList<Error>& refusals)
{
    constexpr int mostNamed = 8;
    QMap<QString, QStringList> places;
    for (const Error& refusal : refusals)
        places[refusal.message] += refusal.place;
    QStringList lines{EventDesk::tr("%n picture(s) not registered.", nullptr, static_cast<int>(refusals.size()))};
    for (const auto& [message, files] : places.asKeyValueRange())
        lines += Error{{}, message, files.mid(0, mostNamed).join("; ") + (files.size() > mostNamed ? "…" : "")}.text();
    return {refusals.first().id, lines.join(' ')};
}

} // namespace

EventDesk::EventDesk(Workspace& workspace, QWidget* page) : QObject(page), m_workspace(workspace), m_page(page)
{
    // A page that is out of sight reloads when it is shown.
    workspace.onChange(Subject::Tournaments, this, [this] {
        if (m_page->isVisible())
            reload();
    });
}

const Tournament* EventDesk::current() const
{
    const auto found = std::ranges::find(m_tournaments, m_currentId, &Tournament::id);
    return found == m_tournaments.end() ? nullptr : &*found;
}

void EventDesk::open(qint64 id)
{
    const auto tournaments = m_workspace.records().tournaments();
    if (!tournaments) {
        m_workspace.check(tournaments.error());
        return;
    }
    if (std::ranges::count(*tournaments, id, &Tournament::id) == 0)
        id = tournaments->value(0).id;
    const auto lists = m_workspace.records().registrations(id);
    if (!lists) {
        m_workspace.check(lists.error());
        return;
    }
    if (id == m_currentId && *tournaments == m_tournaments && *lists == m_lists)
        return;
    m_tournaments = *tournaments;
    m_currentId = id;
    m_lists = *lists;
    m_roster = current() ? rosterOf(m_lists, current()->format) : Roster();
    emit changed();
}

void EventDesk::save(Tournament tournament)
{
    const bool isNew = tournament.id == 0;
    if (isNew)
        tournament.id = newId();
    else if (tournament.id != m_currentId || tournament == *current())
        return;
    const Edit<Tournament> edit{isNew ? std::nullopt : std::optional(*current()), tournament};
    if (m_workspace.apply(fill(isNew ? tr("Create event %1") : tr("Edit event %1"), tournament.name),
                          {.tournaments = {edit}}))
        open(tournament.id);
}

void EventDesk::removeCurrent()
{
    const QString name = current()->name;
    Change change = removalOf(m_lists);
    change.tournaments.append({*current(), {}});
    if (m_workspace.applyLarge(m_page, fill(tr("Delete event %1"), name), std::move(change)))
        m_workspace.notify(fill(tr("Deleted “%1” and its lists."), name), true);
}

void EventDesk::registerFiles(const QStringList& paths)
{
    Result<scan::ListsRead> read = scan::ListsRead();
    const Catalogue catalogue = m_workspace.catalogue();
    if (!runWithProgress(m_page, tr("Reading the lists…"),
                         [&](Progress& progress) { read = scan::readLists(paths, catalogue, progress); }))
        return;
    if (!read) {
        m_workspace.check(read.error());
        return;
    }
    if (!read->lists.isEmpty())
        registerLists(read->lists);
    if (!read->refusals.isEmpty())
        m_workspace.check(notRegistered(read->refusals));
    else if (read->lists.isEmpty())
        m_workspace.notify(tr("There are no files in that folder."));
}

void EventDesk::registerText(const QString& text)
{
    if (auto lists = listsFromText(text, m_workspace.catalogue()))
        registerLists(*std::move(lists));
    else
        m_workspace.check(lists.error());
}

void EventDesk::registerLists(QList<Registration> lists)
{
    const int known = removeAlreadyRegistered(lists, m_lists);
    const int count = static_cast<int>(lists.size());
    Change change;
    for (Registration& list : lists) {
        list.id = newId();
        list.tournamentId = m_currentId;
        change.registrations.append({{}, list});
    }
    QStringList news;
    if (count > 0) {
        if (!m_workspace.applyLarge(m_page, tr("Register %n list(s)", nullptr, count), std::move(change)))
            return;
        news += tr("Registered %n list(s).", nullptr, count);
        emit registered(lists.first().id);
    }
    if (known > 0)
        news += tr("%n file(s) had been registered before.", nullptr, known);
    m_workspace.notify(news.join(' '), count > 0);
}

void EventDesk::renamePlayer(const Registration& list, const QString& player)
{
    Registration renamed = list;
    renamed.player = playerNameFrom(player);
    if (renamed != list)
        m_workspace.apply(tr("Rename player"), {.registrations = {{list, renamed}}});
}

void EventDesk::remove(const QList<Registration>& lists)
{
    const int count = static_cast<int>(lists.size());
    if (m_workspace.applyLarge(m_page, tr("Remove %n list(s)", nullptr, count), removalOf(lists)))
        m_workspace.notify(tr("Removed %n list(s).", nullptr, count), true);
}

} // namespace everzone
