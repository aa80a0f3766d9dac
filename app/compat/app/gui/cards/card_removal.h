#pragma once

#include "app/gui/cards/editing/card_removal.h"
