#pragma once

#include "app/gui/table/board/table_view.h"
