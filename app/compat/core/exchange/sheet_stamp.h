#pragma once

#include "core/exchange/deck_lists/sheet_stamp.h"
