#pragma once

#include "core/exchange/matches/match_file.h"
