#include "app/gui/shell/restore_dialog.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/file_dialogs.h"
#include "core/base/language.h"
#include "database/backups.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace everzone {

RestoreDialog::RestoreDialog(QWidget* parent, const QString& libraryPath) : QDialog(parent), m_list(new QTreeWidget)
{
    setWindowTitle(tr("Restore a backup"));
    m_list->setObjectName("backupList");
    m_list->setAccessibleName(tr("Automatic backups"));
    m_list->setRootIsDecorated(false);
    m_list->setHeaderLabels({tr("When"), tr("Why"), tr("Size")});
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const Backup& backup : backupsOf(libraryPath)) {
        auto* item = new QTreeWidgetItem(
            m_list, {currentLocale().toString(backup.time, "d MMM yyyy, HH:mm"), nameOf(backup.reason),
                     currentLocale().formattedDataSize(QFileInfo(backup.path).size(), 1, QLocale::DataSizeSIFormat)});
        item->setData(0, Qt::UserRole, backup.path);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));

    QPushButton* restore = makePrimaryButton("restoreChosen", tr("Restore"), "history");
    restore->setEnabled(m_list->topLevelItemCount() > 0);
    QPushButton* fromFile = makeButton("restoreFromFile", tr("From a file…"), "open");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(restore, QDialogButtonBox::AcceptRole);
    buttons->addButton(fromFile, QDialogButtonBox::ResetRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this,
            [this] { choose(m_list->currentItem()->data(0, Qt::UserRole).toString()); });
    connect(fromFile, &QPushButton::clicked, this,
            [this] { choose(askOpenFile(this, windowTitle(), libraryFilter())); });

    auto* lines = new QVBoxLayout(this);
    lines->addWidget(makeParagraph(tr("The library goes back to how it was at that time. What it holds now is backed "
                                      "up first, so you can change your mind.")));
    lines->addWidget(m_list);
    lines->addWidget(makeParagraph(tr("Coming from another computer? Choose “From a file…” and pick the backup that "
                                      "you saved there."),
                                   TextRole::Muted));
    lines->addWidget(buttons);
    restore->setDefault(true);
    resize(600, 420);
}

QString RestoreDialog::libraryFilter()
{
    return tr("Everzone libraries (*.db);;All files (*)");
}

void RestoreDialog::choose(const QString& path)
{
    m_chosenPath = path;
    if (!path.isEmpty())
        accept();
}

} // namespace everzone
