#pragma once

#include "core/base/result.h"
#include "core/cards/card.h"

#include <QCoreApplication>

class QMimeData;
class QWidget;

namespace everzone {

class Workspace;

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

    /// A lone picture goes to the card, if there is one; files are otherwise matched by their names.
    void receive(const QMimeData& data, const Card* card) const;
    void chooseFor(const Card& card) const;
    void removeFrom(const std::vector<const Card*>& cards) const;
    void matchFolder() const;

private:
    Result<QByteArray> readFile(const QString& path) const;
    void give(const Card& card, const Result<QByteArray>& picture) const;
    void match(const QStringList& filesAndFolders) const;

    QWidget* m_parent;
    Workspace& m_workspace;
};

} // namespace everzone
