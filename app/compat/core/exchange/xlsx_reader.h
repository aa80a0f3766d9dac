#pragma once

#include "core/exchange/tables/xlsx_reader.h"
