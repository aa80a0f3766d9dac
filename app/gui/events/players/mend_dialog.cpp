#include "app/gui/events/players/mend_dialog.h"

#include "app/gui/events/form_dialog.h"
#include "app/gui/widgets/controls.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/decks/fixes.h"
#include "core/decks/name_finder.h"
#include "core/events/list_steps.h"
#include "core/events/roster.h"
#include "core/exchange/deck_file.h"
#include "core/exchange/deck_lists/deck_text.h"

#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>

#include <algorithm>

namespace everzone {
namespace {

/// A frozen list may hold cards that the library has lost since.
Catalogue withCardsOf(const Registration& list, const Catalogue& catalogue)
{
    QList<Edit<Card>> lost;
    for (const Card& card : list.cards) {
        if (!catalogue.find(card.code))
            lost.append({std::nullopt, card});
    }
    return lost.isEmpty() ? catalogue : catalogue.edited(lost, catalogue.sets());
}

class MendDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(MendDialog)

public:
    MendDialog(QWidget* parent, const events::Event& event, const Registration& list, const Catalogue& catalogue)
        : FormDialog(parent, fill(tr("Mend the list of %1"), RosterEntry{list}.shownPlayer()), tr("Mend")),
          m_event(event),
          m_listId(list.id),
          m_finder(withCardsOf(list, catalogue)),
          m_text(new QPlainTextEdit),
          m_suggestion(makeButton("useSuggestion", {}, "magic")),
          m_note(new QLineEdit)
    {
        addNote(list.isReadable() ? tr("Correct the text. What changes is kept on record with the list.")
                                  : tr("This file couldn't be read. Type or paste its list or code."));
        addInput("mendText", tr("List"), m_text)->setTabChangesFocus(true);
        m_suggestion->setAutoDefault(false);
        addWide(m_suggestion);
        addInput("mendNote", tr("Reason"), m_note)->setMaxLength(limits::nameLength);
        m_note->setPlaceholderText(tr("Optional, for the record"));
        addOutcome();
        resize(620, 580);

        connect(m_text, &QPlainTextEdit::textChanged, this, [this] { review(); });
        connect(m_suggestion, &QPushButton::clicked, this, [this] { write(m_suggested); });
        write(list.lines);
        // Only once it is shown does the text know how far to scroll.
        QTimer::singleShot(0, m_text, &QPlainTextEdit::centerCursor);
    }

    Result<events::Event> mended() const
    {
        const Result<Deck> deck = typedDeck();
        RETURN_IF_ERROR(deck);
        return mendList(m_event, m_listId, deck->lines, m_finder.catalogue(), QDateTime::currentDateTime(),
                        m_note->text().simplified());
    }

private:
    Result<Deck> typedDeck() const { return readDeck(m_text->toPlainText().toUtf8(), m_finder.catalogue()); }

    const DeckLine* firstUnknown(const DeckLines& lines) const
    {
        const auto found =
            std::ranges::find_if(lines, [&](const DeckLine& line) { return !m_finder.catalogue().find(line.code); });
        return found == lines.end() ? nullptr : &*found;
    }

    void write(const DeckLines& lines)
    {
        Handout handout = handoutOf({.lines = lines}, m_finder.catalogue());
        handout.problems.clear();
        const DeckLine* unknown = firstUnknown(lines);
        const QString typo = unknown ? unknown->name : QString();
        m_text->setPlainText(lines.isEmpty() ? QString() : deckText(handout));
        m_text->moveCursor(QTextCursor::End);
        if (!m_text->find(typo, QTextDocument::FindBackward))
            m_text->moveCursor(QTextCursor::Start);
        m_text->setFocus();
    }

    void review()
    {
        suggest();
        const Result<events::Event> next = mended();
        if (!next) {
            showOutcome(false, next.error().id == "same-list" ? QString() : next.error().text());
            return;
        }
        const RosterEntry entry = rosterOf({*next->list(m_listId)}, m_event.tournament.format).first();
        showOutcome(true, (QStringList{nameOf(entry.verdict)} + entry.reasons()).join(" · ") + '\n' +
                              changesOf(next->competition.mends.last()));
    }

    void suggest()
    {
        const Result<Deck> deck = typedDeck();
        const DeckLine* unknown = deck ? firstUnknown(deck->lines) : nullptr;
        const QList<Fix> fixes = unknown ? fixesForUnknown(*unknown, *deck, m_finder) : QList<Fix>();
        // The last fix only removes the line.
        m_suggestion->setVisible(fixes.size() > 1);
        if (fixes.size() > 1) {
            m_suggested = fixes.first().deck.lines;
            const QString text = fill("“%1” → %2", unknown->name, fixes.first().text);
            m_suggestion->setText(withoutMnemonics(fontMetrics().elidedText(text, Qt::ElideMiddle, 520)));
        }
    }

    events::Event m_event;
    qint64 m_listId;
    NameFinder m_finder;
    DeckLines m_suggested;
    QPlainTextEdit* m_text;
    QPushButton* m_suggestion;
    QLineEdit* m_note;
};

} // namespace

std::optional<events::Event> askMendedList(QWidget* parent, const events::Event& event, const Registration& list,
                                           const Catalogue& catalogue)
{
    MendDialog dialog(parent, event, list, catalogue);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return *dialog.mended();
}

} // namespace everzone
