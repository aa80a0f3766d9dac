#pragma once

#include "app/gui/decks/shelf/shelf_tile.h"
