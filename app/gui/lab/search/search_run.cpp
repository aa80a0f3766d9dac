#include "app/gui/lab/search/search_run.h"

#include "app/gui/lab/opposition.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/decks/deck_difference.h"
#include "core/decks/legality.h"

#include <cmath>

namespace everzone {

SearchRun::SearchRun(Workspace& workspace) : QObject(&workspace), m_workspace(workspace) {}

SearchRun& SearchRun::of(Workspace& workspace, SearchQuestion::Kind kind)
{
    const QString name = fill("search%1", static_cast<int>(kind));
    auto* run = workspace.findChild<SearchRun*>(name);
    if (!run) {
        run = new SearchRun(workspace);
        run->setObjectName(name);
        run->m_question.kind = kind;
    }
    return *run;
}

void SearchRun::start(const SearchQuestion& question)
{
    m_question = question;
    m_catalogue = m_workspace.catalogue();
    m_refusal.reset();
    m_watch = std::make_shared<lab::SearchWatch>();
    m_clock.start();
    const auto work = [question, catalogue = m_catalogue, watch = m_watch](Progress& progress) {
        return findAnswer(question, catalogue, progress, *watch);
    };
    m_job.start(work, [this](const Result<SearchAnswer>& found) {
        if (!m_isWatched)
            m_workspace.notify(fill(tr("The lab has finished: %1."), titleOf(m_question)));
        if (!found) {
            m_refusal = found.error();
            enter(Stage::Refused);
            return;
        }
        m_answer = *found;
        makeChecks(checksFor(m_question));
    });
    enter(Stage::Searching);
}

void SearchRun::stop()
{
    if (m_stage == Stage::Searching) {
        m_watch->stop();
        enter(Stage::Stopping);
    } else if (m_stage == Stage::Checking) {
        m_job.cancel();
        enter(Stage::Done);
    }
}

void SearchRun::makeChecks(QList<SearchCheck> checks)
{
    if (checks.isEmpty()) {
        enter(Stage::Done);
        return;
    }
    const auto work = [check = checks.takeFirst(), question = m_question, before = m_answer, catalogue = m_catalogue](
                          Progress& progress) { return makeCheck(check, question, before, catalogue, progress); };
    m_job.start(work, [this, checks](const Result<SearchAnswer>& checked) {
        if (checked)
            m_answer = *checked;
        else
            m_refusal = checked.error();
        makeChecks(checks);
    });
    enter(Stage::Checking);
}

void SearchRun::enter(Stage stage)
{
    m_stage = stage;
    emit changed();
}

QString SearchRun::timeLeft(qint64 done, qint64 total) const
{
    return timeLeftText(std::chrono::milliseconds(m_clock.elapsed()), done, total);
}

SearchRun::Fit SearchRun::fit() const
{
    const Deck* deck = m_workspace.deck(m_question.deck.id);
    if (!deck)
        return Fit::DeckDeleted;
    const Deck& found = m_answer.found.optimum.deck;
    const auto hasCardsOf = [&](const Deck& other) {
        return differenceBetween(deck->lines, other.lines, m_workspace.catalogue()).isEmpty();
    };
    if (hasCardsOf(found))
        return Fit::IsInPlace;
    if (!hasCardsOf(m_question.deck))
        return Fit::DeckEdited;
    return isLegal(found, m_workspace.catalogue(), m_workspace.formatOf(*deck)) ? Fit::Applies : Fit::NotLegal;
}

void SearchRun::apply()
{
    if (!hasAnswer() || fit() != Fit::Applies)
        return;
    Deck deck = *m_workspace.deck(m_question.deck.id);
    deck.lines = m_answer.found.optimum.deck.lines;
    deck.race = raceOf(deck, m_workspace.catalogue());
    if (m_workspace.saveDeck(fill(tr("Improve %1"), deck.name), deck))
        m_workspace.notify(fill(tr("“%1” has its new cards."), deck.name), true);
}

void SearchRun::saveAsDecks()
{
    // The format may have been deleted meanwhile.
    const Format format = m_workspace.formatOf({.format = m_question.conditions.format.name});
    if (m_question.kind == SearchQuestion::Kind::Metagame) {
        if (Opposition(m_workspace).saveMetagame(m_answer.metagame, format))
            m_workspace.notify(tr("The metagame's decks are saved, and are the lab's opponents."), true);
        return;
    }
    const Deck& found = m_answer.found.optimum.deck;
    const QString name =
        fill(m_question.kind == SearchQuestion::Kind::BestDeck ? tr("%1, improved") : tr("Answer to %1"),
             m_question.deck.name.left(limits::nameLength - 20));
    const Deck deck{.name = name, .lines = found.lines, .race = raceOf(found, m_catalogue), .format = format.name};
    if (const qint64 id = m_workspace.addDeck(tr("Save the found deck"), deck))
        m_workspace.notify(fill(tr("Saved as “%1”."), m_workspace.deck(id)->name), true);
}

QString timeLeftText(std::chrono::milliseconds elapsed, qint64 done, qint64 total)
{
    using namespace std::chrono_literals;
    if (done <= 0 || total <= 0 || elapsed < 700ms)
        return SearchRun::tr("Working out the time left…");
    const double seconds =
        std::chrono::duration<double>(elapsed).count() * static_cast<double>(total - done) / static_cast<double>(done);
    if (seconds < 3)
        return SearchRun::tr("Nearly done");
    if (seconds > 90)
        return SearchRun::tr("About %n minute(s) left", nullptr, qRound(std::min(seconds / 60, 1e6)));
    // In fives, or the figure would flicker.
    return SearchRun::tr("About %n second(s) left", nullptr, 5 * static_cast<int>(std::ceil(seconds / 5)));
}

} // namespace everzone
