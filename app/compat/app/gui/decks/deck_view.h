#pragma once

#include "app/gui/decks/list/deck_view.h"
