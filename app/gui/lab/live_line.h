#pragma once

#include "app/gui/workspace/background.h"
#include "core/lab/reading.h"
#include "core/lab/study.h"

#include <QWidget>

class QLabel;
class QMenu;

namespace everzone {

class Workspace;

/// How a deck does against a goldfish and the chosen opponents, and what its last edit changed. It follows the
/// workspace by itself while it is visible: a rough reading comes at once, and a finer one replaces it.
class LiveLine : public QWidget {
    Q_OBJECT

public:
    explicit LiveLine(Workspace& workspace, QWidget* parent = nullptr);

    /// 0 for none.
    void setDeck(qint64 deckId);

signals:
    /// New figures are on show, from that many matches.
    void readingShown(qint64 matches);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void measure(qint64 matches);
    void showReading(const lab::Conditions& conditions);
    void fillOpponentMenu(QMenu* menu);

    Workspace& m_workspace;
    qint64 m_deckId = 0;
    lab::Study m_study;
    Catalogue m_catalogue;
    std::optional<lab::Reading> m_reading;
    std::optional<lab::Reading> m_before; ///< Of the deck before its last edit.
    BackgroundJob m_job;
    QLabel* m_turns;
    QLabel* m_turnsChange;
    QLabel* m_score;
    QLabel* m_scoreChange;
};

} // namespace everzone
