#pragma once

#include "app/gui/decks/parts/open_deck.h"
