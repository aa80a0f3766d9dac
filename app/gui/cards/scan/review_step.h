#pragma once

#include "app/gui/cards/scan/scan_desk.h"
#include "app/scan/review/scan_plan.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace everzone {

class ReviewForm;
class ZoneView;

/// The last step of a scan: each card beside what was read on it, to be corrected and confirmed by keyboard.
class ReviewStep : public QWidget {
    Q_OBJECT

public:
    explicit ReviewStep(ScanDesk& desk);

    /// Shows the session's current card. What the user has typed on a card is in the session at once.
    void arrive();
    /// Accepts the card in view and goes on to the next that waits, unless a value is wrong.
    void confirm();

signals:
    void edited();
    void layoutWanted(everzone::Kind kind);

private:
    QLayout* makeHeader();
    scan::SessionCard& card() const { return m_session.cards[m_session.current]; }
    scan::Layout zones() const;
    void showCard(int index);
    void fillIn();
    void noteEdit(Field field);
    void showNotes();
    void showZones();
    void throwOut();
    bool settleCopies(const Card& known);

    ScanDesk& m_desk;
    scan::Session& m_session;
    ZoneView* m_view;
    ReviewForm* m_form;
    QLabel* m_place;
    QLabel* m_note;
    QProgressBar* m_progress;
    QPushButton* m_markLayout;
    QPushButton* m_throwOut = nullptr;
    std::optional<scan::ScanPlan> m_others;
    bool m_isReading = false;
};

} // namespace everzone
