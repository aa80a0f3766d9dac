#pragma once

#include "app/gui/table/board/headline.h"
