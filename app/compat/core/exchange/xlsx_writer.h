#pragma once

#include "core/exchange/card_lists/card_table.h"
