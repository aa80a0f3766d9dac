#pragma once

#include "app/gui/decks/panels/pool_panel.h"
