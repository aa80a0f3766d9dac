#pragma once

#include "core/events/event.h"

#include <optional>

class QWidget;

namespace everzone {

/// The event once the user has corrected that list, as text, with the record of it; nothing if they cancel.
std::optional<events::Event> askMendedList(QWidget* parent, const events::Event& event, const Registration& list,
                                           const Catalogue& catalogue);

} // namespace everzone
