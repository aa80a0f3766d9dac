#pragma once

#include "core/exchange/programs/tabletop.h"
