#pragma once

class QWidget;

namespace everzone {

class Workspace;
struct Format;

/// The set-up dialog's lists and tick boxes, kept in the library by their names from one match to the next. The first
/// seat's deck is not among them. Points and options come back only under the same format, since another has its own.
void rememberSetup(const QWidget& dialog, Workspace& workspace, const Format& format);
void recallSetup(QWidget& dialog, Workspace& workspace, const Format& format);

} // namespace everzone
