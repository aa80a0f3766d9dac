#pragma once

#include "app/gui/decks/parts/face_list.h"
