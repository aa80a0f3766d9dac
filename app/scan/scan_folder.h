#pragma once

#include "app/scan/scanner.h"
#include "core/cards/card_entry.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

namespace everzone::scan {

/// The folder that `cards scan` fills. Pictures wait elsewhere until every page has been scanned, so that a refusal
/// leaves the folder as it was.
class ScanFolder {
public:
    ScanFolder(const QString& path, const QList<Page>& pages);

    /// For ScanOptions::keep.
    Status keep(qsizetype page, qsizetype card, const QByteArray& picture) const;

    /// Writes the pictures and a card list, with `shared` in every row. A list that was there may have been corrected,
    /// so it is kept under another name, which this gives.
    Result<QString> write(const QList<ScannedPage>& pages, const ScanOptions& options, const CardEntry& shared) const;

    QString picturePath(qsizetype page, qsizetype card) const { return m_folder.filePath(pictureName(page, card)); }
    QString listPath() const { return m_folder.filePath("cards.csv"); }
    QJsonArray toJson(const QList<ScannedPage>& pages) const;

private:
    QString pictureName(qsizetype page, qsizetype card) const;
    QList<QStringList> rowsOf(const QList<ScannedPage>& pages, const ScanOptions& options,
                              const CardEntry& shared) const;

    QDir m_folder;
    QTemporaryDir m_waiting;
    QStringList m_stems; ///< One for each page.
};

} // namespace everzone::scan
