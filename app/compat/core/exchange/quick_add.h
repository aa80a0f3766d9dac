#pragma once

#include "core/exchange/deck_lists/quick_add.h"
