#pragma once

#include "app/gui/cards/scan/scan_desk.h"

#include <QStackedWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace everzone {

class CornerView;
class FittedPicture;

/// The first step of a scan: photos go in, and the cards found in them are put right.
class PhotosStep : public QStackedWidget {
    Q_OBJECT

public:
    explicit PhotosStep(ScanDesk& desk);

    /// Files and folders.
    void addPhotos(const QStringList& paths);
    /// Shows the page of the session's current card.
    void arrive();

private:
    QWidget* makeWorkbench();
    QLayout* makeCardPanel();
    void choosePhotos();
    void listPages();
    void showPage();
    void showCard();
    void stepCard(int step);
    /// The session's current card, if it is on the page in view; else -1.
    int chosenCard() const;
    QList<int> cardsInView() const;

    ScanDesk& m_desk;
    scan::Session& m_session;
    QListWidget* m_pages;
    CornerView* m_photo;
    FittedPicture* m_cut;
    QLabel* m_hint;
    QAction* m_turn = nullptr;
    QAction* m_throwOut = nullptr;
    QAction* m_addCard = nullptr;
    QPushButton* m_throwOutButton = nullptr;
    scan::Page m_shownPage;
    QString m_pageError;
    BackgroundJob m_loading;
};

} // namespace everzone
