#pragma once

#include "core/events/competition.h"

#include <QLineEdit>

namespace everzone {

/// The one field from which a round is entered. Letters and digits only ever search, so that a table's number can't be
/// taken for a result: ← and → give the win to that side, = or + a draw, and Delete in an empty field clears a result.
class ResultBox : public QLineEdit {
    Q_OBJECT

public:
    ResultBox();

signals:
    void scoreKeyed(everzone::events::Score score);
    void moveKeyed(int rows);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace everzone
