#pragma once

#include "core/match/prompt.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace everzone {

/// The line that says what to do now, with a button for each answer, named by the answer's id.
class PromptBar : public QWidget {
    Q_OBJECT

public:
    PromptBar();

    void present(const Prompt& prompt);
    /// For a control that is always there, before the answers.
    void addControl(QWidget* control);

    /// Gives the answer that has the keyboard, or else the default one.
    void giveDefaultAnswer();
    void giveOtherAnswer();

signals:
    void answered(const QString& id);

private:
    QLabel* m_instruction;
    QLabel* m_remark;
    QLabel* m_chances;
    QHBoxLayout* m_row;
    QList<Prompt::Answer> m_answers;
    QList<QPushButton*> m_buttons;
    bool m_enterAnswers = true;
};

} // namespace everzone
