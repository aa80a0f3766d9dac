#pragma once

#include "app/gui/decks/panels/rule_row.h"
