#pragma once

#include "app/gui/table/board/card_button.h"
#include "database/match_store.h"
#include "tests/support/window_driver.h"

namespace everzone::test {

/// The window on its Play page, worked as a player would. Each step waits for the bots.
class TableDriver : public WindowDriver {
public:
    explicit TableDriver(Seed seed = Seed::Starter);

    /// Opens the set-up dialog, chooses these entries of its lists by their names, and starts the match.
    void setUp(const QMap<QString, int>& choices, const QString& seed);
    /// Opens the match as a file and plays on from its start.
    void sitDownTo(const Match& match);

    void click(const QString& name) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// Answers one prompt with the mouse: the biggest army that fits, a support if there is one, the first target.
    void playOneStep() const;
    void playToTheEnd() const;

    bool shows(const QString& name) const;
    QString text(const QString& labelName) const;
    QString log() const;
    QList<CardButton*> cardsOf(int seat) const;
    /// The match on the table.
    const Match& match() const;
    MatchStore store() const;

private:
    void waitForBots() const;
};

} // namespace everzone::test
