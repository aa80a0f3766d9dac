#pragma once

#include "app/gui/decks/shelf/new_deck_dialog.h"
