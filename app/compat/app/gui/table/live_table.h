#pragma once

#include "app/gui/table/screen/live_table.h"
