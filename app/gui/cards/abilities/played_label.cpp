#include "app/gui/cards/abilities/played_label.h"

#include "app/gui/widgets/controls.h"
#include "core/cards/sentences/played.h"

#include <QCoreApplication>
#include <QLabel>

namespace everzone {
namespace {

struct PlayedLabel {
    Q_DECLARE_TR_FUNCTIONS(PlayedLabel)
};

QString reasonFor(Played played)
{
    switch (played) {
    case Played::Fully:
        return PlayedLabel::tr("Played: the engine plays its abilities.");
    case Played::Partly:
        return PlayedLabel::tr("Partly played: some of its text has no ability under “Plays as”.");
    case Played::Not:
        break;
    }
    return PlayedLabel::tr("Not played: the engine uses only its numbers.");
}

} // namespace

void showPlayed(QLabel& label, const Card& card, bool inAWord)
{
    const Played played = playedOf(card);
    const bool isPlain = played == Played::Fully && card.abilities.isEmpty();
    label.setText(isPlain ? QString() : inAWord ? nameOf(played) : reasonFor(played));
    label.setToolTip(isPlain || !inAWord ? QString() : reasonFor(played));
    setTextRole(&label, played == Played::Fully ? TextRole::Good : TextRole::Warning);
}

} // namespace everzone
