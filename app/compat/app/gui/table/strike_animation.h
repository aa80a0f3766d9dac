#pragma once

#include "app/gui/table/board/strike_animation.h"
