#pragma once

#include <QDialog>

class QTreeWidget;

namespace everzone {

/// Lets the user pick one of a library's automatic backups, or any backup file.
class RestoreDialog : public QDialog {
    Q_OBJECT

public:
    RestoreDialog(QWidget* parent, const QString& libraryPath);

    const QString& chosenPath() const { return m_chosenPath; }

    static QString libraryFilter();

private:
    void choose(const QString& path);

    QTreeWidget* m_list;
    QString m_chosenPath;
};

} // namespace everzone
