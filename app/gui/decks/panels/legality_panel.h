#pragma once

#include "app/gui/decks/parts/deck_panel.h"

class QComboBox;
class QLabel;
class QMenu;
class QVBoxLayout;

namespace everzone {

class RuleRow;

/// The deck's format and its state under every rule. Each problem leads to its cards and offers its fixes.
class LegalityPanel : public DeckPanel {
    Q_OBJECT

public:
    LegalityPanel(OpenDeck& deck, QAction* editFormats);

signals:
    void linesWanted(const everzone::DeckLines& lines);
    /// The user has to choose cards of this kind.
    void kindWanted(everzone::Kind kind);

protected:
    void refresh() override;

private:
    void showPlayed();
    void showFormats();
    void chooseFormat(int index);
    void offerFixes(RuleRow& row, const RuleState& problem);
    void offerChoice(RuleRow& row, const RuleState& problem);

    QLabel* m_verdict;
    QLabel* m_played;
    QComboBox* m_format;
    QVBoxLayout* m_layout;
    QMap<Rule, RuleRow*> m_rows;
};

/// Adds an entry for each fix, which applies it.
void addFixes(QMenu& menu, const QList<Fix>& fixes, OpenDeck& deck);

} // namespace everzone
