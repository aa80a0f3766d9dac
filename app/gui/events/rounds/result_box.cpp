#include "app/gui/events/rounds/result_box.h"

#include <QKeyEvent>

namespace everzone {

ResultBox::ResultBox()
    : FinderField("resultBox", tr("Type a table or a name, then press ← or → for the winner, = for a draw"))
{
}

void ResultBox::keyPressEvent(QKeyEvent* event)
{
    using events::Score;
    static const QHash<int, int> moves{
        {Qt::Key_Up, -1}, {Qt::Key_Down, 1}, {Qt::Key_PageUp, -10}, {Qt::Key_PageDown, 10}};
    static const QHash<int, Score> scores{{Qt::Key_Left, Score::FirstWins},
                                          {Qt::Key_Right, Score::SecondWins},
                                          {Qt::Key_Equal, Score::Draw},
                                          {Qt::Key_Plus, Score::Draw},
                                          {Qt::Key_Delete, Score::Pending}};
    const int key = event->key();
    const bool isEditing = event->modifiers().testFlag(Qt::ControlModifier) ||
                           (key == Qt::Key_Delete && !text().isEmpty()) ||
                           (event->modifiers().testFlag(Qt::ShiftModifier) && event->text().isEmpty());
    if (moves.contains(key)) {
        emit moveKeyed(moves[key]);
    } else if (scores.contains(key) && !isEditing) {
        // A key held down must not run through the whole round.
        if (!event->isAutoRepeat())
            emit scoreKeyed(scores[key]);
    } else if (key == Qt::Key_Escape) {
        clear();
    } else if (!event->matches(QKeySequence::Undo) && !event->matches(QKeySequence::Redo)) {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace everzone
