#pragma once

#include "app/gui/decks/parts/card_name_box.h"
