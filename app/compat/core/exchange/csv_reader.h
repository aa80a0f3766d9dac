#pragma once

#include "core/exchange/tables/csv_reader.h"
