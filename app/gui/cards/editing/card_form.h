#pragma once

#include "core/cards/card_entry.h"
#include "core/cards/catalogue.h"

#include <QWidget>

#include <map>

class QBoxLayout;
class QCheckBox;
class QLabel;

namespace everzone {

/// The inputs for one card, showing only those of its kind. It judges nothing: it gives what was typed, and shows the
/// faults that it is told, each under its row.
class CardForm : public QWidget {
    Q_OBJECT

public:
    explicit CardForm(const Catalogue& catalogue, QWidget* parent = nullptr);

    CardEntry entry() const;
    QString text(Field field) const;
    /// As files hold it. Doesn't count as the user's edit.
    void setText(Field field, const QString& text);

    void showFaults(const QList<FieldFault>& faults);
    void focus(Field field);

signals:
    void edited(everzone::Field field);

private:
    struct Input {
        QWidget* block = nullptr; ///< The editor with its label.
        QWidget* editor = nullptr;
        QLabel* label = nullptr;
        QLabel* fault = nullptr; ///< Shared by the row.
    };

    void addRow(QBoxLayout& rows, const QList<Field>& fields, const Catalogue& catalogue);
    QWidget* makeEditor(Field field, const Catalogue& catalogue);
    QWidget* makeTerrainBoxes();
    Kind kind() const;
    void showFieldsOfKind();

    std::map<Field, Input> m_inputs;
    QList<QCheckBox*> m_terrains;
};

} // namespace everzone
