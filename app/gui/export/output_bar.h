#pragma once

#include "app/render/documents/document.h"
#include "core/base/result.h"

#include <QWidget>

class QDialog;
class QLabel;
class QPushButton;

namespace everzone {

/// The foot of a dialog that makes files: its buttons, and a line that says how the last of them went.
class OutputBar : public QWidget {
    Q_OBJECT

public:
    /// Nothing is ever saved over the file at `libraryPath`.
    OutputBar(QDialog* dialog, QString libraryPath);

    QPushButton* copyButton() const { return m_copy; }
    QPushButton* printButton() const { return m_print; }
    QPushButton* saveButton() const { return m_save; }

    void tell(const QString& message);
    void print(const Result<Document>& document);
    /// Asks where, and runs `write` on another thread; it gives the paths that it wrote.
    void save(const QString& fileName, const QString& filter,
              const std::function<Result<QStringList>(const QString& path, Progress&)>& write);

private:
    void showFailure(const Error& error);

    QString m_libraryPath;
    QLabel* m_outcome;
    QPushButton* m_open;
    QPushButton* m_copy;
    QPushButton* m_print;
    QPushButton* m_save;
    QString m_saved;
};

} // namespace everzone
