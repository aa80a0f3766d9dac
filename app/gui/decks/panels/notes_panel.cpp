#include "app/gui/decks/panels/notes_panel.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "database/expansion.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace everzone {

NotesPanel::NotesPanel(OpenDeck& deck) : DeckPanel(deck), m_tags(new QLineEdit), m_notes(new QPlainTextEdit)
{
    m_tags->setObjectName("deck-tags");
    m_tags->setAccessibleName(tr("Tags"));
    m_tags->setPlaceholderText(tr("Separated by commas: tournament, fast, to try"));
    m_tags->setMaxLength(limits::queryLength);
    m_notes->setObjectName("deck-notes");
    m_notes->setAccessibleName(tr("Notes"));
    m_notes->setPlaceholderText(tr("How the deck wins, when to mulligan, what to try next…"));
    m_notes->setTabChangesFocus(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(makeLabel(tr("Tags"), TextRole::Heading));
    layout->addWidget(m_tags);
    layout->addSpacing(8);
    layout->addWidget(makeLabel(tr("Notes"), TextRole::Heading));
    layout->addWidget(m_notes, 1);
    connect(m_tags, &QLineEdit::textEdited, this, &NotesPanel::saveTags);
    connect(m_notes, &QPlainTextEdit::textChanged, this, &NotesPanel::saveNotes);
}

void NotesPanel::refresh()
{
    const Deck& deck = openDeck().deck();
    if (tagsFrom(m_tags->text()) != deck.tags)
        m_tags->setText(deck.tags.join(", "));
    if (const QString notes = shownNotesOf(deck); m_notes->toPlainText() != notes) {
        const QSignalBlocker notAnEdit(m_notes);
        m_notes->setPlainText(notes);
    }
}

void NotesPanel::saveTags()
{
    Deck deck = openDeck().deck();
    deck.tags = tagsFrom(m_tags->text());
    if (!openDeck().save(tr("Edit the tags"), deck, "tags"))
        refresh();
}

void NotesPanel::saveNotes()
{
    Deck deck = openDeck().deck();
    deck.notes = m_notes->toPlainText();
    const bool fits = deck.notes.size() <= limits::cellLength;
    if (!fits)
        openDeck().workspace().check(
            Error{"too-long", fill(tr("Notes can have at most %1 characters."), limits::cellLength)});
    if (!fits || !openDeck().save(tr("Edit the notes"), deck, "notes"))
        QMetaObject::invokeMethod(this, &NotesPanel::refresh, Qt::QueuedConnection);
}

} // namespace everzone
