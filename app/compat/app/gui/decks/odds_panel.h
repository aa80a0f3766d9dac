#pragma once

#include "app/gui/decks/panels/odds_panel.h"
