#pragma once

#include "core/exchange/deck_lists/handout.h"
