#pragma once

#include "core/match/prompt.h"
#include "core/match/scene.h"

#include <QWidget>

class QHBoxLayout;

namespace everzone {

class PhaseStrip;
class PromptBar;
class SidePanel;
class TableView;
class Workspace;
struct Deck;

/// What playing a match and reviewing one share: the phases and tools, the table, the side panel and the prompt.
class TableScreen : public QWidget {
    Q_OBJECT

protected:
    /// `leave` is the action that leads back to the start view.
    TableScreen(Workspace& workspace, QAction* leave);

    void addTool(QWidget* tool);
    /// For a page that can take the place of the table, the side panel and the phases.
    void addPage(QWidget* page);
    void showPage(bool shown);
    void present(const Match& match, const Scene& scene, const Prompt& prompt, const Deck* ownDeck = nullptr);
    /// Match files hold no pictures, so the cards borrow those of the library's cards of the same code.
    Match withPictures(Match match) const;

    Workspace& workspace() const { return m_workspace; }
    TableView* table() const { return m_table; }
    PromptBar* promptBar() const { return m_promptBar; }

private:
    Workspace& m_workspace;
    QHBoxLayout* m_tools;
    QHBoxLayout* m_middle;
    QWidget* m_page = nullptr;
    PhaseStrip* m_phases;
    TableView* m_table;
    SidePanel* m_sidePanel;
    PromptBar* m_promptBar;
};

} // namespace everzone
