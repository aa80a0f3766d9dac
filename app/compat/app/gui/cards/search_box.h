#pragma once

#include "app/gui/cards/browser/search_box.h"
