#pragma once

#include "app/gui/table/screen/review_table.h"
