#pragma once

#include "core/exchange/packs/pack_import.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QTreeView;

namespace everzone {

class CardComparison;
class PackCardList;
class PackReader;
class Workspace;

/// The preview of a pack: what is new, what changes, which decks that touches, and the user's say in it.
class PackDialog : public QDialog {
    Q_OBJECT

public:
    /// Asks for the file if the path is empty, reads it, previews it and stores it as one undo step.
    static void openFile(QWidget* parent, Workspace& workspace, QString path = {});
    /// The same for the expansion that the program carries.
    static void openExpansion(QWidget* parent, Workspace& workspace);

    void accept() override;

private:
    static void preview(QWidget* parent, Workspace& workspace, PackReader& reader, PackImport& plan);
    PackDialog(QWidget* parent, Workspace& workspace, PackReader& reader, PackImport& plan);
    QLayout* makeHeading();
    QLayout* makeCardColumns();
    void addChoiceForAll(QLayout* rows, const QString& name, const QString& question,
                         const QList<PackCard::Standing>& standings);
    QLayout* makeFoot();
    void showCurrentCard();
    void showOutcome();

    Workspace& m_workspace;
    PackReader& m_reader;
    PackImport& m_plan;
    PackCardList* m_cards;
    QTreeView* m_list;
    CardComparison* m_comparison;
    QComboBox* m_choice;
    QWidget* m_choiceLine;
    QLabel* m_summary;
    QLabel* m_touchedDecks;
    QCheckBox* m_takesDecks;
    QCheckBox* m_hidesStarter;
    QPushButton* m_accept;
};

} // namespace everzone
