#pragma once

#include "core/exchange/deck_lists/deck_text.h"
