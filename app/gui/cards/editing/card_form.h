#pragma once

#include "app/gui/cards/editing/field_editors.h"
#include "core/cards/card_entry.h"
#include "core/cards/catalogue.h"

#include <QWidget>

#include <map>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace everzone {

class AbilityEditor;
class OwnFieldsForm;

/// The inputs for one card, showing only those of its kind. It judges nothing: it gives what was typed, and shows the
/// faults that it is told, each under its row. The less common fields are behind a button.
class CardForm : public QWidget {
    Q_OBJECT

public:
    explicit CardForm(const Catalogue& catalogue, QWidget* parent = nullptr);

    AbilityEditor& abilityEditor() const;
    CardEntry entry() const;
    QString text(Field field) const;
    /// As files hold it. Doesn't count as the user's edit.
    void setText(Field field, const QString& text);
    void setOwnFields(const QMap<QString, QString>& texts);

    /// Opens the less common fields if one of them is filled in.
    void showFilledFields();
    /// Adds the card's rarity and the like to those that the form offers.
    void offerValuesOf(const Card& card);

    void showFaults(const QList<FieldFault>& faults);
    void focus(Field field);

signals:
    void edited(everzone::Field field);
    /// The user has opened a part that may lie out of sight.
    void revealed(QWidget* part);

protected:
    /// Tab passes over the other language's texts, and Shift+Tab doesn't.
    bool focusNextPrevChild(bool next) override;

private:
    struct Input {
        QWidget* block = nullptr; ///< The editor with its label.
        FieldEditor editor;
        QLabel* label = nullptr;
        QLabel* fault = nullptr; ///< Shared by the row.
    };

    void addRow(QBoxLayout& rows, const QList<Field>& fields, const Catalogue& catalogue);
    void addLessCommonFields(QBoxLayout& rows, const Catalogue& catalogue);
    FieldEditor makeEditor(Field field, const Catalogue& catalogue);
    Kind kind() const;
    void showFieldsOfKind();

    std::map<Field, Input> m_inputs;
    QPushButton* m_showMore;
    QWidget* m_more;
    OwnFieldsForm* m_ownFields;
};

} // namespace everzone
