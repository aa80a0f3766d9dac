#pragma once

#include <QList>
#include <QString>

namespace everzone {

/// What a table says to whoever sits at it, in the current language.
struct Prompt {
    enum class Tone { Neutral, Good, Warning, Bad };

    struct Answer {
        QString id; ///< The same in every language.
        QString label;
        bool isDefault = false;
        bool enabled = true;

        bool operator==(const Answer&) const = default;
    };

    QString instruction; ///< What to do now.
    QString remark;      ///< About the choice so far: a count, a warning, a hint, or why a card was refused.
    Tone tone = Tone::Neutral;
    QString lesson; ///< The rule behind this step, for a newcomer.
    QList<Answer> answers;
    QString headline;          ///< To be seen from across the room: the result, or whose turn it is at the screen.
    bool lessonIsNews = false; ///< It tells of an ability, or of the clash to come, and so is for everyone.
    bool enterAnswers = true;  ///< False where one Enter too many would sweep the result away.
    QString chances;           ///< Of winning the match, beside a hint: a line for it, and one for the other move.
};

} // namespace everzone
