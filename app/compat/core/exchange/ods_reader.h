#pragma once

#include "core/exchange/tables/ods_reader.h"
