#pragma once

#include "app/gui/table/board/seat_plate.h"
