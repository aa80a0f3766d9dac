#pragma once

#include "app/gui/decks/panels/shape_panel.h"
