#include "app/gui/table/by_hand/card_menu.h"

#include "core/base/fill.h"
#include "core/match/abilities/ability_words.h"
#include "core/match/abilities/by_hand.h"

#include <QCoreApplication>
#include <QMenu>

namespace everzone {

void showCardMenu(QWidget* parent, const QPoint& onScreen, const engine::State& state, int owner, const SceneCard& card,
                  const std::function<void(const engine::Move&)>& apply)
{
    if (!card.index)
        return;
    engine::Pile cards;
    cards.add(*card.index);
    auto* menu = new QMenu(parent);
    menu->setObjectName("cardMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const engine::Zone zone : destinationsByHand) {
        const engine::Move move = moveByHand(state, owner, cards, zone);
        QAction* action = menu->addAction(fill(QCoreApplication::translate("CardMenu", "Move %1"), toPhrase(zone)),
                                          parent, [apply, move] { apply(move); });
        action->setEnabled(state.check(move) == engine::Refusal::None);
    }
    menu->popup(onScreen);
}

} // namespace everzone
