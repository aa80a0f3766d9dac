#pragma once

#include "core/exchange/deck_lists/typed_card.h"
