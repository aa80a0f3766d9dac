#pragma once

#include "app/gui/decks/parts/card_peek.h"
