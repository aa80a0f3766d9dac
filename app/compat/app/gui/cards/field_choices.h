#pragma once

#include "app/gui/cards/parts/field_choices.h"
