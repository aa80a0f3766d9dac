#pragma once

#include "app/gui/cards/editing/card_dialog.h"
