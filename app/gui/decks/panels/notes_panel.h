#pragma once

#include "app/gui/decks/parts/deck_panel.h"

class QLineEdit;
class QPlainTextEdit;

namespace everzone {

/// The deck's tags and notes, saved as they are typed.
class NotesPanel : public DeckPanel {
    Q_OBJECT

public:
    explicit NotesPanel(OpenDeck& deck);

protected:
    void refresh() override;

private:
    void saveTags();
    void saveNotes();

    QLineEdit* m_tags;
    QPlainTextEdit* m_notes;
};

} // namespace everzone
