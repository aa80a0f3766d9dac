#pragma once

#include "core/events/event.h"

#include <optional>

class QWidget;

/// Each gives the event as the user's choice leaves it, or nothing if they cancel.
namespace everzone {

/// The system, the rounds, the top cut and a round's length. With `toStart`, only what lets round 1 be paired is taken.
std::optional<events::Event> askStructure(QWidget* parent, const events::Event& event, bool toStart);

/// Two players who change seats in the last round; `first` is proposed as one of them.
std::optional<events::Event> askSwap(QWidget* parent, const events::Event& event, events::PlayerId first);

} // namespace everzone
