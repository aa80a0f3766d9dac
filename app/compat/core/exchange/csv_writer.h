#pragma once

#include "core/exchange/tables/csv_writer.h"
