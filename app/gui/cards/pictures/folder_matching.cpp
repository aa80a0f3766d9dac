#include "app/gui/cards/pictures/folder_matching.h"

#include "app/gui/cards/pictures/pairing_dialog.h"
#include "app/gui/cards/pictures/picture_actions.h"
#include "app/gui/workspace/background.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/card_picture.h"
#include "core/decks/name_finder.h"

#include <QDirIterator>
#include <QMessageBox>
#include <QPushButton>

namespace everzone {
namespace {

QStringList pictureFilesUnder(const QStringList& filesAndFolders, const Progress& progress)
{
    QStringList files;
    for (const QString& path : filesAndFolders) {
        if (!QFileInfo(path).isDir())
            files << path;
        for (QDirIterator entries(path, QDir::Files, QDirIterator::Subdirectories);
             entries.hasNext() && !progress.cancelled;) {
            if (isPictureFile(entries.next()))
                files << entries.filePath();
        }
    }
    files.sort();
    return files;
}

/// A misspelt name suggests the closest card that no other file has got.
void suggestNearNames(PictureMatches& matches, const Catalogue& catalogue, const Progress& progress)
{
    const NameFinder finder(catalogue);
    QSet<const Card*> taken;
    for (const auto& [path, card] : std::as_const(matches.matched))
        taken.insert(card);
    for (UnpairedPicture& file : matches.unpaired) {
        if (file.likely || file.name.isEmpty() || progress.cancelled)
            continue;
        for (const Card* card : finder.closest(file.name)) {
            if (!file.likely && !taken.contains(card) && !catalogue.isHidden(*card))
                file.likely = card;
        }
    }
}

class FolderMatching {
    Q_DECLARE_TR_FUNCTIONS(FolderMatching)

public:
    FolderMatching(QWidget* parent, Workspace& workspace) : m_parent(parent), m_workspace(workspace) {}

    void run(const QStringList& filesAndFolders)
    {
        const Catalogue catalogue = m_workspace.catalogue();
        PictureMatches matches;
        const auto match = [&](Progress& progress) {
            matches = matchPictures(catalogue, pictureFilesUnder(filesAndFolders, progress));
            suggestNearNames(matches, catalogue, progress);
        };
        if (!runWithProgress(m_parent, tr("Matching pictures to cards"), match))
            return;
        if (matches.matched.isEmpty() && matches.unmatched.isEmpty())
            return m_workspace.notify(tr("There are no pictures in this folder."));
        if (!give(matches.matched, matches.unmatched, !matches.unpaired.isEmpty()))
            return;
        const Catalogue afterwards = m_workspace.catalogue();
        for (UnpairedPicture& file : matches.unpaired)
            file.likely = file.likely ? afterwards.find(file.likely->code) : nullptr;
        if (const PicturePairs pairs = askToPairPictures(m_parent, afterwards, matches.unpaired); !pairs.isEmpty())
            give(pairs, {}, false);
    }

private:
    /// Says whether the user wants to go on and pair the rest.
    bool give(const PicturePairs& pairs, QList<Error> leftOut, bool canPairRest)
    {
        Change change;
        int given = 0;
        const auto read = [&](Progress& progress) {
            progress.total = pairs.size();
            for (; progress.done < pairs.size() && !progress.cancelled; ++progress.done) {
                const auto& [path, card] = pairs[progress.done];
                const Result<QByteArray> picture = pictureFromFile(path);
                if (picture)
                    addPicture(change, *card, pictureByItsShape(*picture));
                else
                    leftOut.prepend({picture.error().id, picture.error().message, QFileInfo(path).fileName()});
                given += picture ? 1 : 0;
            }
        };
        if (!runWithProgress(m_parent, tr("Matching pictures to cards"), read) ||
            !m_workspace.applyLarge(m_parent, tr("Match pictures to cards"), change))
            return false;
        const QString outcome = tr("%n picture(s) matched to cards.", nullptr, given);
        if (!leftOut.isEmpty())
            return report(outcome, leftOut, canPairRest);
        m_workspace.notify(outcome, !change.isEmpty());
        return false;
    }

    bool report(const QString& outcome, const QList<Error>& leftOut, bool canPairRest)
    {
        constexpr int mostListed = 8;
        QStringList lines;
        QMap<QString, QStringList> filesByCause;
        for (const Error& error : leftOut) {
            if (lines.size() < mostListed)
                filesByCause[error.message] << error.place;
            lines << error.text();
        }
        QStringList causes;
        for (auto files = filesByCause.cbegin(); files != filesByCause.cend(); ++files)
            causes << files.key() + "\n• " + files->join("\n• ");
        QMessageBox box(QMessageBox::NoIcon, tr("Match pictures to cards"),
                        outcome + u' ' + tr("%n file(s) left out.", nullptr, int(leftOut.size())), QMessageBox::Close,
                        m_parent);
        box.setInformativeText(causes.join("\n\n"));
        if (lines.size() > mostListed)
            box.setDetailedText(lines.join(u'\n'));
        if (canPairRest) {
            box.setDefaultButton(box.addButton(tr("Pair the rest…"), QMessageBox::AcceptRole));
            box.defaultButton()->setObjectName("pairTheRest");
        }
        box.exec();
        return box.buttonRole(box.clickedButton()) == QMessageBox::AcceptRole;
    }

    QWidget* m_parent;
    Workspace& m_workspace;
};

} // namespace

void matchPictureFiles(QWidget* parent, Workspace& workspace, const QStringList& filesAndFolders)
{
    FolderMatching(parent, workspace).run(filesAndFolders);
}

} // namespace everzone
