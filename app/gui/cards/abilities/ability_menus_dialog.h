#pragma once

#include "app/gui/cards/abilities/condition_menus.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QPushButton;

namespace everzone {

/// Puts one ability together from menus, which offer only what its trigger and effect take, under its live sentence.
class AbilityMenusDialog : public QDialog {
    Q_OBJECT

public:
    AbilityMenusDialog(Kind kind, QStringList types, QWidget* parent = nullptr);

    Ability ability() const;

private:
    enum class Offer { Always, May, PayPoints, PayCards };

    void addTrigger();
    void addEffect();
    void addMovement();
    void addOffer();
    /// A row that is shown while the ability has that part.
    void addRow(const QString& label, QWidget* row, AbilityPart part);
    menus::ChoiceMenus* makeChoice(const QString& name, ChoiceUse use);
    void showWhatFits();
    void refresh();

    Kind m_kind;
    QStringList m_types;
    menus::Changed m_changed;
    QFormLayout* m_form;
    QList<std::pair<QWidget*, AbilityPart>> m_rows;
    QLabel* m_sentence;
    QLabel* m_note;
    QPushButton* m_add;

    QComboBox* m_when = nullptr;
    menus::ChoiceMenus* m_of = nullptr;
    QList<menus::ConditionMenus*> m_conditions;
    QComboBox* m_effect = nullptr;
    QComboBox* m_who = nullptr;
    QSpinBox* m_amount = nullptr;
    std::array<QSpinBox*, 3> m_values{};
    QComboBox* m_until = nullptr;
    QComboBox* m_bans = nullptr;
    menus::ChoiceMenus* m_cards = nullptr;
    QCheckBox* m_hasPer = nullptr;
    menus::ChoiceMenus* m_per = nullptr;
    QComboBox* m_to = nullptr;
    QSpinBox* m_count = nullptr;
    QComboBox* m_pick = nullptr;
    QComboBox* m_pickBy = nullptr;
    QSpinBox* m_top = nullptr;
    QComboBox* m_offer = nullptr;
    QSpinBox* m_payCount = nullptr;
    QComboBox* m_payTo = nullptr;
    menus::ChoiceMenus* m_payCards = nullptr;
};

} // namespace everzone
