#pragma once

#include "core/exchange/packs/pack.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace everzone {

class Workspace;

/// Chooses the sets, decks and formats of a pack, names it, and saves it.
class MakePackDialog : public QDialog {
    Q_OBJECT

public:
    MakePackDialog(QWidget* parent, Workspace& workspace);

    void accept() override;

private:
    void listLibrary();
    Pack chosenPack() const;
    void followTicks();
    void proposeVersion();
    void checkEntries();

    Workspace& m_workspace;
    QLineEdit* m_name;
    QLineEdit* m_version;
    QListWidget* m_sets;
    QListWidget* m_decks;
    QListWidget* m_formats;
    QCheckBox* m_layouts;
    QLabel* m_summary;
    QPushButton* m_save;
    QString m_contentsText; ///< Empty while no card is chosen.
};

} // namespace everzone
