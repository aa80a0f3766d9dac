#pragma once

#include "core/match/match.h"

#include <QDialog>

#include <functional>

class QComboBox;
class QLabel;
class QListWidget;
class QSpinBox;
class QTabWidget;

namespace everzone {

/// Asks for one move by hand of the seat to move: cards to move, a draw, command points or an army's values.
class ByHandDialog : public QDialog {
    Q_OBJECT

public:
    /// `apply` makes the move. The dialog stays open, with the reason, if that is refused.
    ByHandDialog(QWidget* parent, Match match, Position position, std::function<Status(const engine::Move&)> apply);

    void accept() override;

private:
    QWidget* makeMoveTab();
    static QWidget* makeAmountTab(QSpinBox* amount, const QString& label, const QString& explanation);
    QWidget* makeValuesTab();
    void listCards();
    engine::Move chosenMove() const;

    Match m_match;
    Position m_position;
    std::function<Status(const engine::Move&)> m_apply;
    QComboBox* m_player;
    QTabWidget* m_tabs;
    QListWidget* m_cards;
    QComboBox* m_destination;
    QSpinBox* m_draws;
    QSpinBox* m_points;
    std::array<QSpinBox*, 3> m_values;
    QComboBox* m_until;
    QLabel* m_problem;
};

} // namespace everzone
