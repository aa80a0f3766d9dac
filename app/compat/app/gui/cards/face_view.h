#pragma once

#include "app/gui/cards/parts/face_view.h"
