#pragma once

#include "core/base/result.h"
#include "core/cards/card.h"

#include <QCoreApplication>

class QMimeData;
class QWidget;

namespace everzone {

class Workspace;
struct Change;

/// A picture as the library stores it, and how its card shows it. Empty if the user gave up.
struct ReadyPicture {
    QByteArray file;
    bool isWhole = false;
};

/// The whole card if it has a card's proportions, else its art.
ReadyPicture pictureByItsShape(const QByteArray& file);
void addPicture(Change& change, const Card& card, const ReadyPicture& picture);

/// Gives pictures to cards. Files are decoded behind a progress dialog, and each call is one undo step.
class PictureActions {
    Q_DECLARE_TR_FUNCTIONS(PictureActions)

public:
    PictureActions(QWidget* parent, Workspace& workspace) : m_parent(parent), m_workspace(workspace) {}

    /// Whether it is an image, or the paths of pictures or folders.
    static bool areIn(const QMimeData& data);

    /// The first picture of the data, ready to be stored.
    Result<QByteArray> read(const QMimeData& data) const;
    /// The same for a file that the user picks; empty if they pick none.
    Result<QByteArray> ask() const;

    /// A file that the user picks, and then crops and turns at its full size.
    Result<ReadyPicture> askAdjusted(const Card& card) const;
    /// The card's stored picture, or else `unsaved`, as the user crops and turns it.
    Result<ReadyPicture> adjusted(const Card& card, const QByteArray& unsaved = {}) const;

    /// A lone picture goes to the card, if there is one; files are otherwise matched by their names.
    void receive(const QMimeData& data, const Card* card) const;
    void chooseFor(const Card& card) const;
    void adjust(const Card& card) const;
    /// Shows the cards' pictures as whole cards; as art, if all of them are whole already.
    void toggleWhole(const std::vector<const Card*>& cards) const;
    void removeFrom(const std::vector<const Card*>& cards) const;
    void matchFolder() const;

private:
    Result<QByteArray> readFile(const QString& path) const;
    QString askPath() const;
    void give(const Card& card, const Result<ReadyPicture>& picture) const;

    QWidget* m_parent;
    Workspace& m_workspace;
};

} // namespace everzone
