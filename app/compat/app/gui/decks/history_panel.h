#pragma once

#include "app/gui/decks/panels/history_panel.h"
