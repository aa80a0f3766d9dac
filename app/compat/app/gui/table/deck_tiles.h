#pragma once

#include "app/gui/table/start/deck_tiles.h"
