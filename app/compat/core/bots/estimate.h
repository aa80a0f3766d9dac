#pragma once

#include "core/bots/likely_values.h"

namespace everzone::bots {
using Estimate = LikelyValues;
}
