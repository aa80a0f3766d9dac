#pragma once

#include "core/cards/card_field.h"

#include <QVariantMap>
#include <QWidget>

class QBoxLayout;
class QComboBox;
class QSpinBox;
class QToolButton;

namespace everzone {

class Workspace;

/// The query language as buttons. Those of one group widen the search, and the groups narrow each other.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    /// A compact bar is one row of icons.
    FilterBar(Workspace& workspace, bool isCompact, QWidget* parent = nullptr);

    /// What the buttons say, as a query; empty if none is down.
    QString queryText() const;
    void clear() { restoreState({}); }
    void showOnlySet(const QString& name);

    QVariantMap saveState() const;
    void restoreState(const QVariantMap& state);

signals:
    void changed();

private:
    struct Chip {
        QToolButton* button;
        QString group;
        QString term;
    };
    struct Limit {
        QSpinBox* box;
        QString comparison; ///< Such as "attack>=".
    };

    QToolButton* addChip(const QString& group, const QString& term, const QString& text, const QIcon& chipIcon = {});
    void addMainChips(QBoxLayout& races, QBoxLayout& kinds, bool isCompact);
    QWidget* makeMorePanel(bool isCompact);
    QSpinBox* makeLimit(Field field, bool isLowest);
    void listSets();
    void announce();

    Workspace& m_workspace;
    QList<Chip> m_chips;
    QList<Limit> m_limits;
    QComboBox* m_set;
    QToolButton* m_more;
    QWidget* m_morePanel = nullptr;
};

} // namespace everzone
