#pragma once

#include "app/gui/decks/parts/deck_panel.h"
#include "database/version_store.h"

class QComboBox;
class QLabel;
class QPushButton;
class QStringListModel;

namespace everzone {

/// The deck's versions, to name and to restore, and the difference between any two versions or decks.
class HistoryPanel : public DeckPanel {
    Q_OBJECT

public:
    explicit HistoryPanel(OpenDeck& deck);

    /// Naming works on the selected version while the panel is on show, and else on the present one.
    QList<QAction*> versionActions() const { return {m_name, m_restore}; }

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    /// A version of this deck, or another deck.
    struct Choice {
        qint64 id = 0;
        DeckLines lines;
    };

    void listChoices();
    int selectedRow() const;
    void followSelection();
    void showDifference();
    void nameSelected();
    void restoreSelected();

    QList<DeckVersion> m_versions;
    QStringList m_names; ///< One for each version.
    QList<Choice> m_choices;
    Deck m_listedDeck;
    int m_listedCount = usualVersionCount;
    QAction* m_name;
    QAction* m_restore;
    QPushButton* m_older;
    QTreeWidget* m_list;
    QStringListModel* m_titles;
    QComboBox* m_from;
    QComboBox* m_to;
    QLabel* m_summary;
    QTreeWidget* m_difference;
};

} // namespace everzone
