#pragma once

#include "app/gui/table/start/table_match.h"
