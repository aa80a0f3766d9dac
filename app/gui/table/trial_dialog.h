#pragma once

class QWidget;

namespace everzone {

struct Card;
class Workspace;

/// Opens a table over the window, or over the dialog that is open, to try a card in trialMatch(). Closing it leads
/// back to where the user was, with a half-typed card as they left it. The match is not kept in the library.
void showTrialTable(QWidget* window, Workspace& workspace, const Card& card);

} // namespace everzone
