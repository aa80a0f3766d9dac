#pragma once

#include "core/match/scene.h"

#include <functional>

class QPoint;
class QWidget;

namespace everzone {

/// Pops up the places to which the seat to move can send that card of the owner's by hand.
void showCardMenu(QWidget* parent, const QPoint& onScreen, const engine::State& state, int owner, const SceneCard& card,
                  const std::function<void(const engine::Move&)>& apply);

} // namespace everzone
