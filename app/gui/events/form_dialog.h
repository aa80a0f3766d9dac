#pragma once

#include <QDialog>

class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace everzone {

/// Labelled inputs over Cancel and one button that confirms. Ctrl+Enter confirms from a field of several lines too.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& confirmation);

    /// The first one added has the focus.
    template <typename Input>
    Input* addInput(const QString& name, const QString& label, Input* input)
    {
        addLabelled(name, label, input);
        return input;
    }
    /// Across the whole form.
    void addWide(QWidget* widget);
    QLabel* addNote(const QString& text);
    /// The dialog can't be confirmed while it is blank.
    QLineEdit* addNeededName(const QString& name, const QString& label, const QString& text);
    /// Adds the line that showOutcome() writes to.
    void addOutcome();

    void allow(bool allowed);
    /// What confirming would do, or why it can't be done.
    void showOutcome(bool allowed, const QString& text);

private:
    void addLabelled(const QString& name, const QString& label, QWidget* input);

    QFormLayout* m_form;
    QPushButton* m_confirm;
    QLabel* m_outcome = nullptr;
};

} // namespace everzone
