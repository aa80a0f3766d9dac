#include "database/pack_store.h"

#include "core/base/json_node.h"
#include "database/errors.h"
#include "database/picture_store.h"

#include <algorithm>

namespace everzone {

Result<std::unique_ptr<PackReader>> openPack(const QString& path, Status (*checkPicture)(const QByteArray&),
                                             Progress& progress)
{
    const auto keyOf = [checkPicture](const QByteArray& image) -> Result<QString> {
        RETURN_IF_ERROR(checkPicture(image));
        return pictureKey(image);
    };
    return PackReader::open(path, keyOf, progress);
}

Result<PackTarget> packTargetOf(Library& library)
{
    PackTarget target;
    RETURN_IF_ERROR(library.connection().read([&]() -> Status {
        RETURN_IF_ERROR(assign(target.catalogue, library.catalogue()));
        RETURN_IF_ERROR(assign(target.decks, library.decks()));
        RETURN_IF_ERROR(assign(target.formats, library.formats()));
        RETURN_IF_ERROR(assign(target.ledger, library.storedSetting(PackLedger::settingKey)));
        return assign(target.layouts, library.storedSetting(packLayoutsSetting));
    }));
    return target;
}

Change changeOf(const PackEdits& edits, const PackTarget& target)
{
    Change change{.cards = edits.cards, .formats = edits.formats};
    for (Deck deck : edits.newDecks) {
        deck.id = newId();
        change.decks.append({std::nullopt, deck});
    }
    const auto set = [&](const QString& key, const QString& before, const QString& after) {
        if (before != after)
            change.settings.append({Setting{key, before}, Setting{key, after}});
    };
    set(PackLedger::settingKey, target.ledger, edits.ledger);
    set(packLayoutsSetting, target.layouts, edits.layouts);
    return change;
}

Status storePictures(Library& library, PackReader& pack, const Change& change, Progress& progress)
{
    progress.total = change.cards.size();
    QSet<QString> stored;
    for (const auto& [before, after] : change.cards) {
        if (progress.cancelled)
            return cancelledError();
        ++progress.done;
        const QString& key = after->picture;
        if (!pack.hasPicture(key) || stored.contains(key) || (before && before->picture == key))
            continue;
        const auto image = pack.picture(key);
        RETURN_IF_ERROR(image);
        RETURN_IF_ERROR(writePictures(library.connection(), {{key, *image}}));
        stored.insert(key);
    }
    return {};
}

bool replacesAnything(const Change& change)
{
    const auto replaces = [](const auto& edit) { return edit.before.has_value(); };
    return std::ranges::any_of(change.cards, replaces) || std::ranges::any_of(change.formats, replaces);
}

} // namespace everzone
