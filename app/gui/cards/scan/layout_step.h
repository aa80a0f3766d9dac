#pragma once

#include "app/gui/cards/scan/scan_desk.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTreeWidget;

namespace everzone {

class ZoneView;

/// The second step of a scan: on one card of a kind, the user draws a box round each value, and sees it read.
class LayoutStep : public QWidget {
    Q_OBJECT

public:
    explicit LayoutStep(ScanDesk& desk);

    /// Starts on the session's current card.
    void arrive(Kind kind);
    Kind kind() const;
    bool isOnCurrentCard() const { return m_sample == m_desk.session().current; }

private:
    QLayout* makeSidePanel();
    void stepSample(int step);
    void listZones();
    void showZones();
    void mark(const std::optional<QRectF>& box);
    scan::Zone currentZone() const;

    ScanDesk& m_desk;
    ZoneView* m_view;
    QComboBox* m_kind;
    QComboBox* m_language;
    QTreeWidget* m_zones;
    QLabel* m_prompt;
    int m_sample = 0;
};

} // namespace everzone
