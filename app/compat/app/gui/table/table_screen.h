#pragma once

#include "app/gui/table/screen/table_screen.h"
