#pragma once

#include "core/cards/card.h"

#include <string>
#include <string_view>
#include <vector>

namespace everzone {

/// A key whose plain order is the one that people expect of the text: "Drone 2" before "Drone 10".
std::string naturalKey(std::string_view folded);

/// The same for a text that is not folded yet.
std::string naturalKey(QStringView text);

std::vector<const Card*> inNaturalOrderOfCodes(const std::vector<const Card*>& cards);

} // namespace everzone
