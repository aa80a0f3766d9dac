#include "app/gui/table/screen/prompt_bar.h"

#include "app/gui/table/screen/single_click.h"
#include "app/gui/widgets/controls.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace everzone {

PromptBar::PromptBar()
    : m_instruction(makeLabel({}, TextRole::Heading)), m_remark(makeLabel({})), m_chances(makeLabel({}))
{
    m_instruction->setObjectName("instruction");
    m_instruction->setStyleSheet("font-size: 15px;");
    m_remark->setObjectName("remark");
    m_chances->setObjectName("chances");
    m_chances->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_chances->setContentsMargins(0, 0, 6, 0);
    m_chances->setToolTip(tr("Of winning the match, as far as you can tell: standard bots play on from here, guessing "
                             "all that you cannot see."));
    auto* words = new QVBoxLayout;
    words->setSpacing(1);
    for (QLabel* label : {m_instruction, m_remark}) {
        // A long name must not widen the window.
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        words->addWidget(label);
    }
    QFrame* panel = makePanel();
    m_row = new QHBoxLayout(panel);
    m_row->setContentsMargins(14, 6, 10, 6);
    m_row->addLayout(words, 1);
    m_row->addWidget(m_chances);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(panel);
    setFixedHeight(56);
}

void PromptBar::addControl(QWidget* control)
{
    m_row->addWidget(control);
}

void PromptBar::present(const Prompt& prompt)
{
    constexpr std::array roles{TextRole::Muted, TextRole::Good, TextRole::Warning, TextRole::Bad};
    m_instruction->setText(prompt.instruction);
    m_remark->setText(prompt.remark);
    m_chances->setText(prompt.chances);
    m_chances->setVisible(!prompt.chances.isEmpty());
    m_row->activate();
    for (QLabel* label : {m_instruction, m_remark})
        label->setToolTip(label->sizeHint().width() > label->width() ? label->text() : QString());
    setTextRole(m_remark, roles.at(static_cast<size_t>(prompt.tone)));
    m_enterAnswers = prompt.enterAnswers;
    if (prompt.answers == m_answers)
        return;

    m_answers = prompt.answers;
    for (QPushButton* button : std::exchange(m_buttons, {})) {
        button->hide();
        button->deleteLater();
    }
    for (const Prompt::Answer& answer : prompt.answers) {
        QPushButton* button = (answer.isDefault ? makePrimaryButton : makeButton)(answer.id, answer.label, {});
        button->setEnabled(answer.enabled);
        button->setFocusPolicy(Qt::TabFocus);
        button->setMinimumSize(130, 36);
        if (m_enterAnswers)
            button->setToolTip(
                QKeySequence(answer.isDefault ? QKeyCombination(Qt::Key_Return) : Qt::SHIFT | Qt::Key_Return)
                    .toString(QKeySequence::NativeText));
        connect(button, &QPushButton::clicked, this, [this, id = answer.id] { emit answered(id); });
        if (!prompt.headline.isEmpty()) // It would uncover the next person's cards, or sweep the result away.
            ignoreDoubleClicks(button);
        m_row->addWidget(button);
        button->show();
        m_buttons.append(button);
    }
}

void PromptBar::giveDefaultAnswer()
{
    auto at = std::ranges::find_if(m_buttons, &QWidget::hasFocus) - m_buttons.begin();
    if (at == m_buttons.size() && m_enterAnswers)
        at = std::ranges::find(m_answers, true, &Prompt::Answer::isDefault) - m_answers.begin();
    if (at < m_buttons.size())
        m_buttons[at]->click();
}

void PromptBar::giveOtherAnswer()
{
    const auto at = std::ranges::find(m_answers, false, &Prompt::Answer::isDefault) - m_answers.begin();
    if (at < m_buttons.size() && m_enterAnswers)
        m_buttons[at]->click();
}

} // namespace everzone
