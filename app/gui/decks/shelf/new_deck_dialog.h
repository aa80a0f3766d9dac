#pragma once

#include "core/decks/deck.h"

#include <QDialog>

class QButtonGroup;
class QComboBox;
class QLabel;
class QLineEdit;

namespace everzone {

class FaceList;
class Workspace;

/// Begins a deck from a race and a leader.
class NewDeckDialog : public QDialog {
    Q_OBJECT

public:
    NewDeckDialog(QWidget* parent, Workspace& workspace);

    /// The deck as chosen, with its base locations; it is not stored yet.
    Deck deck() const;

private:
    QLayout* makeRaceRow();
    QLayout* makeNameRow();
    Race race() const;
    void showLeaders();

    Workspace& m_workspace;
    QButtonGroup* m_races;
    FaceList* m_leaders;
    QLabel* m_noLeaders;
    QLineEdit* m_name;
    QComboBox* m_format;
};

} // namespace everzone
