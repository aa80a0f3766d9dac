#pragma once

#include "app/gui/cards/browser/filter_bar.h"
