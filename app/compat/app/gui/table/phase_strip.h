#pragma once

#include "app/gui/table/board/phase_strip.h"
