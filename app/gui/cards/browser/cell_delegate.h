#pragma once

class QAbstractItemDelegate;
class QObject;

namespace everzone {

class CardModel;
class Workspace;

/// Paints the cells of the table of cards, and gives each its editor.
QAbstractItemDelegate* makeCellDelegate(CardModel& model, Workspace& workspace, QObject* parent);

} // namespace everzone
