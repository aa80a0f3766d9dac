#pragma once

#include "app/gui/decks/panels/legality_panel.h"
