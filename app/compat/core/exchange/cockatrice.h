#pragma once

#include "core/exchange/programs/cockatrice.h"
