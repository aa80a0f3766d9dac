#pragma once

#include "app/gui/lab/search/question.h"
#include "app/gui/workspace/background.h"

#include <QElapsedTimer>

namespace everzone {

class Workspace;

/// The latest search of one kind, and then its checks. It belongs to the workspace, so it goes on whatever page is
/// shown, outlasts a change of language or theme, and is abandoned when the library closes.
class SearchRun : public QObject {
    Q_OBJECT

public:
    enum class Stage { NotAsked, Searching, Stopping, Refused, Checking, Done };

    /// How the found deck stands with the library as it is now.
    enum class Fit {
        Applies,
        IsInPlace,  ///< The user's deck has those very cards.
        DeckEdited, ///< To apply it would undo the user's edits.
        DeckDeleted,
        NotLegal, ///< Its cards or the format have changed.
    };

    static SearchRun& of(Workspace& workspace, SearchQuestion::Kind kind);

    void start(const SearchQuestion& question);
    /// Ends the search with its best so far, or else leaves out the checks still to make.
    void stop();
    /// An answer that arrives while nobody is watching is announced at the foot of the window.
    void setWatched(bool watched) { m_isWatched = watched; }

    Stage stage() const { return m_stage; }
    bool hasBegun() const { return m_stage != Stage::NotAsked && m_stage != Stage::Refused; }
    bool hasAnswer() const { return m_stage == Stage::Checking || m_stage == Stage::Done; }
    bool wasCutShort() const { return hasAnswer() && m_watch->isStopped(); }
    const SearchQuestion& question() const { return m_question; }
    const SearchAnswer& answer() const { return m_answer; }
    /// The cards as they were when the search began.
    const Catalogue& catalogue() const { return m_catalogue; }
    /// Why the search, or the last check to fail, was refused.
    const std::optional<Error>& refusal() const { return m_refusal; }

    BackgroundJob& job() { return m_job; }
    QList<lab::CurvePoint> curve() const { return m_watch->curve(); }
    QString timeLeft(qint64 done, qint64 total) const;

    Fit fit() const;
    /// Each is one undo step.
    void apply();
    void saveAsDecks();

signals:
    /// The stage or the answer.
    void changed();

private:
    explicit SearchRun(Workspace& workspace);
    void makeChecks(QList<SearchCheck> checks);
    void enter(Stage stage);

    Workspace& m_workspace;
    Stage m_stage = Stage::NotAsked;
    SearchQuestion m_question;
    Catalogue m_catalogue;
    SearchAnswer m_answer;
    std::optional<Error> m_refusal;
    std::shared_ptr<lab::SearchWatch> m_watch = std::make_shared<lab::SearchWatch>();
    QElapsedTimer m_clock;
    bool m_isWatched = false;
    BackgroundJob m_job;
};

/// "About 25 seconds left", for work that has come that far in that time.
QString timeLeftText(std::chrono::milliseconds elapsed, qint64 done, qint64 total);

} // namespace everzone
