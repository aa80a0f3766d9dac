#pragma once

#include "core/exchange/card_lists/sheet_layout.h"
