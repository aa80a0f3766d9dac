#pragma once

#include "app/gui/lab/search/question.h"
#include "core/lab/study.h"

#include <QVariantMap>
#include <QWidget>

class QComboBox;
class QSpinBox;

namespace everzone {

class OpponentPicker;
class SearchForm;
class Workspace;

/// The lab's side panel: which deck is tested, against whom, and how.
class StudyForm : public QWidget {
    Q_OBJECT

public:
    explicit StudyForm(Workspace& workspace);

    /// Shows only the fields that this kind of study uses.
    void setKind(lab::StudyKind kind, bool isOneMatch);
    /// The same for a kind of search.
    void setKind(SearchQuestion::Kind kind);
    /// Also takes the command points from its format.
    void setDeck(qint64 deckId);
    /// Lists the library's decks and versions afresh, keeping the choices that still exist.
    void reload();
    void pickNewSeed();

    qint64 deckId() const;
    /// None without a deck, or without anything to compare it with.
    std::optional<lab::Study> study() const;
    /// For the kind of search that was last set.
    SearchQuestion question() const;

    QVariantMap saveState() const;
    void restoreState(const QVariantMap& state);

signals:
    /// The user has changed something.
    void changed();

private:
    void addChoices();
    void showFields(bool isOneMatch);
    void reloadBaselines();

    Workspace& m_workspace;
    lab::StudyKind m_kind = lab::StudyKind::Goldfish;
    std::optional<SearchQuestion::Kind> m_searchKind;
    QList<Deck> m_baselines; ///< In the order of m_baseline's entries.
    QComboBox* m_deck;
    QComboBox* m_baseline;
    OpponentPicker* m_opponents;
    SearchForm* m_search;
    QComboBox* m_points;
    QComboBox* m_matches;
    QComboBox* m_bot;
    QSpinBox* m_seed;
};

} // namespace everzone
