#include "database/change.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QRandomGenerator>

#include <algorithm>
#include <mutex>

namespace everzone {
namespace {

template <typename T>
void invert(QList<Edit<T>>& edits)
{
    std::ranges::reverse(edits);
    for (Edit<T>& edit : edits)
        std::swap(edit.before, edit.after);
}

} // namespace

Change Change::inverse() const
{
    Change undo = *this;
    invert(undo.cards);
    invert(undo.sets);
    invert(undo.decks);
    invert(undo.formats);
    invert(undo.settings);
    invert(undo.tournaments);
    invert(undo.registrations);
    invert(undo.competitions);
    return undo;
}

bool Change::isEmpty() const
{
    return cards.isEmpty() && sets.isEmpty() && decks.isEmpty() && formats.isEmpty() && settings.isEmpty() &&
           tournaments.isEmpty() && registrations.isEmpty() && competitions.isEmpty();
}

qint64 newId()
{
    // The time, then a random tail; small enough for a JSON number to hold exactly.
    constexpr int tails = 1000;
    static std::mutex mutex;
    static qint64 last = 0;
    const std::scoped_lock lock(mutex);
    last = std::max(last + 1, QDateTime::currentMSecsSinceEpoch() * tails + QRandomGenerator::global()->bounded(tails));
    return last;
}

QString pictureKey(const QByteArray& imageFile)
{
    return QString::fromLatin1(QCryptographicHash::hash(imageFile, QCryptographicHash::Sha256).left(16).toHex());
}

} // namespace everzone
