#pragma once

#include "app/gui/decks/panels/missing_panel.h"
