#pragma once

#include "app/gui/decks/list/deck_column.h"
