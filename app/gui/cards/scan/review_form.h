#pragma once

#include "app/gui/cards/editing/field_editors.h"
#include "core/cards/card_entry.h"

#include <QWidget>

#include <map>

class QBoxLayout;
class QLabel;

namespace everzone {

/// A scanned card's values, in the one language that it is printed in. Tab goes to those that need a look first.
class ReviewForm : public QWidget {
    Q_OBJECT

public:
    explicit ReviewForm(const Catalogue& catalogue);

    void setPrintedIn(Language language);
    Kind kind() const;
    CardEntry entry() const;
    /// Doesn't count as the user's edit.
    void setText(Field field, const QString& text);

    void setUnsure(const QList<Field>& fields);
    const QList<Field>& unsure() const { return m_unsure; }
    void showFaults(const QList<FieldFault>& faults);

    void focus(Field field);
    /// The first unsure value, or else the name.
    void focusFirst();
    std::optional<Field> focusedField() const;

signals:
    void edited(everzone::Field field);

protected:
    bool focusNextPrevChild(bool next) override;

private:
    struct Input {
        QWidget* block = nullptr;
        FieldEditor editor;
        QLabel* label = nullptr;
    };

    void addRow(QBoxLayout& rows, const QList<Field>& fields, const Catalogue& catalogue);
    void addShortcuts();
    bool isAsked(Field field) const;
    void showInputs();

    std::map<Field, Input> m_inputs;
    QLabel* m_faultText;
    Language m_printedIn = Language::Italian;
    QList<Field> m_unsure;
    QList<Field> m_unvisited;
    QList<FieldFault> m_faults;
};

} // namespace everzone
