#pragma once

#include "core/base/result.h"
#include "core/decks/deck.h"

#include <QObject>

#include <functional>

class QAction;
class QMimeData;

namespace everzone {

class Workspace;

/// What can be done to whole decks, on the shelf and in the workshop alike.
class DeckActions : public QObject {
    Q_OBJECT

public:
    /// The shortcuts work while `page` is visible.
    DeckActions(QWidget* page, Workspace& workspace);

    /// The deck that the actions work on; with 0, those that need one are disabled.
    void setDeck(qint64 id);

    static bool canImport(const QMimeData& contents);
    /// Files, or a deck list or code as text.
    void import(const QMimeData& contents);

    QAction* create = nullptr;
    QAction* importFiles = nullptr;
    QAction* paste = nullptr;
    QAction* editFormats = nullptr;
    QAction* rename = nullptr;
    QAction* duplicate = nullptr;
    QAction* remove = nullptr;
    QAction* exportDeck = nullptr;
    QAction* goldfish = nullptr;
    QAction* manyGoldfish = nullptr;
    QAction* play = nullptr;
    QAction* advice = nullptr;
    QAction* bestDeck = nullptr;
    QAction* bestReply = nullptr;

signals:
    /// The user will want to work on this deck next.
    void deckMade(qint64 id);

private:
    using DeckUse = std::function<void(const Deck&)>;

    QAction* onDeck(const QString& name, const QString& text, const QString& iconName, const QKeySequence& shortcut,
                    const DeckUse& use);
    void makeTestingActions();
    void createDeck();
    void renameDeck(const Deck& deck);
    void removeDeck(const Deck& deck);
    void importPaths(const QStringList& paths);
    void store(const QList<Deck>& decks);

    QWidget* m_page;
    Workspace& m_workspace;
    qint64 m_deckId = 0;
    QList<QAction*> m_needingDeck;
};

} // namespace everzone
