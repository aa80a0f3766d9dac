#pragma once

#include <QMap>
#include <QWidget>

class QGridLayout;
class QLineEdit;
class QPushButton;

namespace everzone {

/// An input for each of the user's own fields, and a button that adds one.
class OwnFieldsForm : public QWidget {
    Q_OBJECT

public:
    OwnFieldsForm(const QStringList& names, int columns, QString placeholder = {}, QWidget* parent = nullptr);

    /// By name, without the empty ones.
    QMap<QString, QString> texts() const;
    /// Empties the others. Doesn't count as the user's edit.
    void setTexts(const QMap<QString, QString>& texts);

signals:
    void edited();

private:
    QLineEdit* editorFor(const QString& name);
    void askForField();

    int m_columns;
    QString m_placeholder;
    QGridLayout* m_grid;
    QPushButton* m_add;
    QMap<QString, QLineEdit*> m_editors;
};

} // namespace everzone
