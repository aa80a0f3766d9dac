#pragma once

#include "app/gui/lab/search/question.h"

#include <QVariantMap>
#include <QWidget>

class QComboBox;
class QLineEdit;

namespace everzone {

class DeckLimits;
class Workspace;

/// The fields of the lab's side panel that only searches have.
class SearchForm : public QWidget {
    Q_OBJECT

public:
    explicit SearchForm(Workspace& workspace);

    /// Shows the fields of that kind of search, filled in afresh for that deck.
    void showFor(SearchQuestion::Kind kind, qint64 deckId);
    /// Takes the deck, the opponents, the seed and the format from the study, as far as the kind has any use for them.
    SearchQuestion questionOn(const lab::Study& study) const;

    QVariantMap saveState() const;
    void restoreState(const QVariantMap& state);

signals:
    void changed();

private:
    void reload();
    Format metagameFormat() const;
    SearchQuestion::Start start() const;

    Workspace& m_workspace;
    SearchQuestion::Kind m_kind = SearchQuestion::Kind::BestDeck;
    qint64 m_deckId = 0;
    std::optional<QString> m_formatName; ///< The metagame's, once the user has chosen; until then, the deck's.
    QString m_setName;
    QComboBox* m_start;
    QComboBox* m_format;
    QComboBox* m_set;
    QLineEdit* m_query;
    DeckLimits* m_limits;
    QComboBox* m_effort;
};

} // namespace everzone
