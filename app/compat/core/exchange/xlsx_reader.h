#pragma once

#include "core/exchange/card_lists/card_workbook.h"
#include "core/exchange/tables/xlsx_reader.h"
