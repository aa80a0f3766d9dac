#pragma once

#include "app/gui/table/board/pile_button.h"
