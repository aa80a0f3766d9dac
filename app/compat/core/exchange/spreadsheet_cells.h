#pragma once

#include "core/exchange/tables/spreadsheet_cells.h"
