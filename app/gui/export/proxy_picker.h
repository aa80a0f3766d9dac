#pragma once

#include "app/render/documents/proxy_sheets.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace everzone {

/// The deck's cards, each with a tick and the number of copies to print.
class ProxyPicker : public QWidget {
    Q_OBJECT

public:
    ProxyPicker();

    /// Starts again from what that choice prints.
    void showDeck(const Handout& handout, ProxyChoice choice);
    /// Nothing until the user changes a tick or a number.
    std::optional<DeckLines> chosen() const;

signals:
    void changed();

private:
    DeckLines ticked() const;
    void tickAll(Qt::CheckState state);
    void noteEdit();
    void showTotal();

    QTreeWidget* m_cards;
    QLabel* m_total;
    bool m_isEdited = false;
};

} // namespace everzone
