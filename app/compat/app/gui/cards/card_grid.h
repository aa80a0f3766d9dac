#pragma once

#include "app/gui/cards/browser/card_grid.h"
