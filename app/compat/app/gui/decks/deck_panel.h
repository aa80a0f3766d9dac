#pragma once

#include "app/gui/decks/parts/deck_panel.h"
