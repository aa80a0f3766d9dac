#pragma once

#include "core/exchange/card_lists/card_workbook.h"

#include <QCoreApplication>

#include <functional>

class QMimeData;

namespace everzone {

struct Card;
struct ListFile;
class CardBrowser;
class Workspace;

/// Moves cards between the browser and files or the clipboard.
class CardTransfer {
    Q_DECLARE_TR_FUNCTIONS(CardTransfer)

public:
    CardTransfer(CardBrowser& browser, Workspace& workspace) : m_browser(browser), m_workspace(workspace) {}

    /// With no path, asks for the file.
    void importFile(QString path = {}) const;
    /// The cards are those of the workspace's present catalogue. For sharing, their quantities are left out.
    void exportCards(const std::vector<const Card*>& chosen, bool isForSharing = false) const;
    void saveTemplate() const;

    /// The selected cards, under headings, as a spreadsheet pastes them.
    void copyRows() const;
    /// A picture goes to the current card, and a block of values into the table's cells. Rows that name their cards
    /// are previewed as an import.
    void paste(const QMimeData& data) const;

private:
    /// `read` may fill in the file as it goes.
    void preview(const QString& source, const std::function<Result<Workbook>(Progress&, ListFile&)>& read) const;
    bool pasteIntoCells(const Workbook& workbook) const;
    bool write(const QString& path, const std::vector<const Card*>& cards, bool isForSharing = false) const;

    CardBrowser& m_browser;
    Workspace& m_workspace;
};

} // namespace everzone
