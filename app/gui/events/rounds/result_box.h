#pragma once

#include "app/gui/events/finder_field.h"
#include "core/events/competition.h"

namespace everzone {

/// The one field from which a round is entered. Letters and digits only ever search, so that a table's number can't be
/// taken for a result: ← and → give the win to that side, = or + a draw, and Delete in an empty field clears a result.
class ResultBox : public FinderField {
    Q_OBJECT

public:
    ResultBox();

signals:
    void scoreKeyed(everzone::events::Score score);
    void moveKeyed(int rows);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace everzone
