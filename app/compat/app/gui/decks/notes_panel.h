#pragma once

#include "app/gui/decks/panels/notes_panel.h"
