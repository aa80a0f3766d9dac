#pragma once

#include "app/gui/table/screen/match_log.h"
