#pragma once

#include "core/cards/card_field.h"
#include "core/cards/card_sets.h"

#include <QWidget>

class QComboBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace everzone {

class Workspace;

/// The sets, with how much of each is owned by race, and the base locations that new decks start with.
class CollectionView : public QWidget {
    Q_OBJECT

public:
    explicit CollectionView(Workspace& workspace, QWidget* parent = nullptr);

    /// For the page's menu.
    const QList<QAction*>& setActions() const { return m_actions; }

signals:
    void setOpened(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeToolbar();
    QWidget* makeBasesPanel();
    void refresh();
    /// Gives the one that is chosen.
    FieldKey listGroupings();
    void listBases();
    void chooseBases();
    void updateActions();
    /// Null for no row, and for the row of the cards in no set.
    const CardSet* currentSet() const;
    void nameSet(const CardSet* renamed);
    void toggleHidden();
    void removeSet(CardsOfRemovedSet fate);

    Workspace& m_workspace;
    QTreeWidget* m_tree;
    QComboBox* m_grouping;
    QList<FieldKey> m_groupings;
    QList<QComboBox*> m_bases;
    QList<QAction*> m_actions;
    QAction* m_hide = nullptr;
};

} // namespace everzone
