#pragma once

#include "core/exchange/deck_lists/typed_count.h"
