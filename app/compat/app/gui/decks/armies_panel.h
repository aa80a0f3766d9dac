#pragma once

#include "app/gui/decks/panels/armies_panel.h"
