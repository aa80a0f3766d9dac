#pragma once

#include "app/gui/decks/panels/hand_panel.h"
