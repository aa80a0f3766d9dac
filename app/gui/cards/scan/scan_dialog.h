#pragma once

#include "app/gui/cards/scan/scan_desk.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace everzone {

class LayoutStep;
class PhotosStep;
class ReviewStep;

/// From photos to cards in three steps. Closing it loses nothing: it opens again where it was.
class ScanDialog : public QDialog {
    Q_OBJECT

public:
    /// `paths` are photos to start with.
    ScanDialog(Workspace& workspace, const QStringList& paths, QWidget* parent);

    void done(int result) override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum Step { Photos, Layout, Review };

    QLayout* makeFooter();
    void addPhotosLater(const QStringList& paths);
    void showStep(int step);
    void showProgress();
    void goOn();
    void addCards();
    void startOver();
    Kind kindOfCurrentCard();

    ScanDesk m_desk;
    scan::Session& m_session;
    QTabBar* m_tabs;
    QStackedWidget* m_steps;
    PhotosStep* m_photos;
    LayoutStep* m_layout;
    ReviewStep* m_review;
    QLabel* m_error;
    QLabel* m_tally;
    QPushButton* m_startOver;
    QPushButton* m_addSoFar;
    QPushButton* m_goOn;
};

} // namespace everzone
