#pragma once

#include "app/gui/table/start/start_view.h"
