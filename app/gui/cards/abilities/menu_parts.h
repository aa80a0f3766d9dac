#pragma once

#include "core/cards/ability.h"

#include <QComboBox>
#include <QCoreApplication>

#include <functional>

class QSpinBox;

/// The small inputs that the ability menus are made of. Each calls `changed` for the user's changes.
namespace everzone::menus {

using Changed = std::function<void()>;

struct Entry {
    template <typename Value>
    Entry(QString text, Value value) : text(std::move(text)), value(static_cast<int>(value))
    {
    }

    QString text;
    int value;
};

QComboBox* makeMenu(const QString& name, const QList<Entry>& entries, const Changed& changed);
/// Keeps what was chosen, if it is still there.
void refill(QComboBox& menu, const QList<Entry>& entries);

template <typename Value>
Value chosen(const QComboBox* menu)
{
    return static_cast<Value>(menu->currentData().toInt());
}

QSpinBox* makeNumber(const QString& name, int least, int most, int value, const Changed& changed);
/// Side by side, from the left.
QWidget* makeRow(const QList<QWidget*>& widgets);

QString nameOf(engine::When when);
QString nameOf(engine::Effect effect);
QString nameOf(engine::Zone zone);
QString nameOf(engine::Stat stat);

/// "At least", "between" and so on, with its numbers.
class SpanMenus : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SpanMenus)

public:
    SpanMenus(const QString& name, bool canBeAny, const Changed& changed);

    std::optional<engine::Span> span() const;

private:
    enum class Comparison { Any, AtLeast, AtMost, Exactly, Between };

    void showNumbers();

    QComboBox* m_comparison;
    QSpinBox* m_first;
    QSpinBox* m_second;
};

} // namespace everzone::menus
