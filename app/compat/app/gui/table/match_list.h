#pragma once

#include "app/gui/table/start/match_list.h"
