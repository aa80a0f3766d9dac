#pragma once

#include "app/gui/cards/pictures/picture_actions.h"

namespace everzone {
using CardPictures = PictureActions;
}
