#pragma once

#include "app/gui/decks/parts/tile_painting.h"
