#pragma once

#include "app/gui/table/screen/prompt_bar.h"
