#include "app/gui/events/event_desk.h"

#include "app/gui/workspace/background.h"
#include "app/gui/workspace/records.h"
#include "app/gui/workspace/workspace.h"
#include "app/scan/decks/deck_reader.h"
#include "core/base/fill.h"
#include "core/events/list_steps.h"
#include "core/exchange/list_intake.h"
#include "database/event_store.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QTimer>
#include <QWidget>

#include <algorithm>

namespace everzone {
namespace {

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
    workspace.onChange(Subject::Tournaments, this, [this] { follow(); });
}

void EventDesk::follow()
{
    using namespace std::chrono_literals;
    // A page that is out of sight reloads when it is shown.
    if (m_isStoring || !(m_page->isVisible() || m_watcher))
        return;
    // A dialog works on the event as it was. Stored against that, its step is refused and overwrites nothing.
    if (QApplication::activeModalWidget())
        QTimer::singleShot(200ms, this, &EventDesk::follow);
    else
        reload();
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
    const auto wanted = std::ranges::find(*tournaments, id, &Tournament::id);
    const Tournament tournament = wanted == tournaments->end() ? tournaments->value(0) : *wanted;
    const Result<events::Event> read = tournament.id == 0 ? events::Event() : m_workspace.records().event(tournament);
    if (!read) {
        m_workspace.check(read.error());
        return;
    }
    if (*tournaments == m_tournaments && *read == m_event)
        return;
    m_tournaments = *tournaments;
    adopt(*read);
}

void EventDesk::adopt(const events::Event& next)
{
    if (next.lists != m_event.lists || next.tournament.format != m_event.tournament.format)
        m_roster = rosterOf(next.lists, next.tournament.format);
    m_event = next;
    m_currentId = next.tournament.id;
    emit changed();
}

bool EventDesk::take(const QString& text, const Result<events::Event>& next)
{
    if (!next)
        return m_workspace.check(next.error());
    bool isStored = false;
    {
        // Reading every list back after each result would make a large event slow.
        const QScopedValueRollback storing(m_isStoring, true);
        Change change = changeBetween(m_event, *next);
        isStored = change.registrations.size() > 2 ? m_workspace.applyLarge(m_page, text, std::move(change))
                                                   : m_workspace.apply(text, std::move(change));
    }
    if (isStored)
        adopt(*next);
    else
        reload();
    return isStored;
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
    if (m_workspace.applyLarge(m_page, fill(tr("Delete event %1"), name), changeBetween(m_event, {})))
        m_workspace.notify(fill(tr("Deleted “%1” and its lists."), name), true);
}

void EventDesk::registerFiles(const QStringList& paths, const QString& owner)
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
        registerLists(read->lists, owner);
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

void EventDesk::registerLists(QList<Registration> lists, const QString& owner)
{
    if (!owner.isEmpty()) {
        if (lists.size() > 1) {
            m_workspace.check(Error{"several-lists", tr("There are several lists here. Attach just one.")});
            return;
        }
        for (Registration& list : lists)
            list.player = owner;
    }
    const int known = removeAlreadyRegistered(lists, m_event);
    const int count = static_cast<int>(lists.size());
    QStringList news;
    if (count > 0) {
        const qsizetype first = m_event.lists.size();
        if (!take(tr("Register %n list(s)", nullptr, count), events::registerLists(m_event, lists, newId)))
            return;
        news += tr("Registered %n list(s).", nullptr, count);
        emit registered(m_event.lists[first].id);
    }
    if (known > 0)
        news += tr("%n file(s) had been registered before.", nullptr, known);
    m_workspace.notify(news.join(' '), count > 0);
}

void EventDesk::renamePlayer(const Registration& list, const QString& player)
{
    if (playerNameFrom(player) != list.player)
        take(tr("Rename player"), assignList(m_event, list.id, player));
}

void EventDesk::remove(const QList<Registration>& lists)
{
    const int count = static_cast<int>(lists.size());
    QList<qint64> ids;
    for (const Registration& list : lists)
        ids += list.id;
    if (take(tr("Remove %n list(s)", nullptr, count), removeLists(m_event, ids)))
        m_workspace.notify(tr("Removed %n list(s).", nullptr, count), true);
}

} // namespace everzone
