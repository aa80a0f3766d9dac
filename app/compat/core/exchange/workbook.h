#pragma once

#include "core/exchange/tables/workbook.h"
