#pragma once

#include "core/events/event.h"
#include "tests/support/window_driver.h"

namespace everzone::test {

/// The window on the Tournament page, with an event of walk-ins in hand.
class DeskDriver : public WindowDriver {
public:
    explicit DeskDriver(const QStringList& players);

    /// As the library's file has it.
    events::Event stored() const;
    /// One column of the visible table of that name.
    QStringList column(const QString& table, int number) const;
    QString label(const QString& name) const;

    void addPlayers(const QStringList& names) const;
    /// `choose` sets the start dialog's fields.
    void startRounds(const std::function<void(QWidget* dialog)>& choose = {}) const;
    /// Enters a win for the left-hand player at each table that is still playing.
    void letTheLeftWin() const;
    /// Runs the print command, and gives the PDF that its dialog saves.
    QByteArray printed(const QString& command) const;
};

} // namespace everzone::test
