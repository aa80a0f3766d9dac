#pragma once

#include "core/exchange/tables/xlsx_writer.h"
