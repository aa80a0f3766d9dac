#pragma once

#include "app/gui/table/board/card_button.h"
