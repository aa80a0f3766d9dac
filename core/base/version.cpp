#include "core/base/startup.h"

namespace everzone {

QString programVersion()
{
    return EVERZONE_VERSION;
}

} // namespace everzone
