#pragma once

#include "app/gui/table/board/table_layout.h"
