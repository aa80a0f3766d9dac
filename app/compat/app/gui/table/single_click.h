#pragma once

#include "app/gui/table/screen/single_click.h"
