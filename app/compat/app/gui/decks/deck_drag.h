#pragma once

#include "app/gui/decks/parts/deck_drag.h"
