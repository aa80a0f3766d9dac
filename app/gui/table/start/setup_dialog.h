#pragma once

#include "app/gui/table/start/table_match.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace everzone {

class Workspace;

/// Asks who sits where and under which rules. It can only be accepted while the engine can play what it shows.
class SetupDialog : public QDialog {
    Q_OBJECT

public:
    /// The deck takes the first seat, and its format gives the points and options. The library must have a deck.
    SetupDialog(QWidget* parent, Workspace& workspace, qint64 deckId);

    Result<StoredMatch> match() const;

private:
    struct SeatRow {
        QLabel* number;
        QComboBox* player;
        QComboBox* deck;
        QComboBox* side;
    };

    QLayout* makeSeats(qsizetype firstDeck);
    SeatRow makeSeatRow(int seat, qsizetype deck);
    QLayout* makeRules(const Format& format);
    Deck deckOf(const SeatRow& row, engine::Random& dice) const;
    void review();

    Workspace& m_workspace;
    QList<Deck> m_decks;
    QList<Deck> m_legalDecks;
    QComboBox* m_seatCount = nullptr;
    std::vector<SeatRow> m_rows;
    QComboBox* m_points = nullptr;
    QLineEdit* m_seed = nullptr;
    QLabel* m_problem;
    QPushButton* m_start;
};

} // namespace everzone
