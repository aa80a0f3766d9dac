#pragma once

#include "app/gui/table/screen/side_panel.h"
