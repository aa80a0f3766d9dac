#pragma once

#include "app/gui/cards/browser/card_table.h"
