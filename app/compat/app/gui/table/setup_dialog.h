#pragma once

#include "app/gui/table/start/setup_dialog.h"
