#pragma once

#include "app/gui/decks/list/deck_row_delegate.h"
