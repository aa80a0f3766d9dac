#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/base/json.h"
#include "core/exchange/card_lists/card_json.h"
#include "core/exchange/matches/match_file.h"
#include "core/exchange/matches/move_json.h"
#include "core/match/match_words.h"

#include <QCoreApplication>
#include <QHash>

#include <limits>
#include <tuple>

namespace everzone {
namespace {

struct MatchFile {
    Q_DECLARE_TR_FUNCTIONS(MatchFile)
};

Status checkVersion(const JsonNode& version)
{
    if (version.value().toInteger() > latestMatchFileVersion)
        return Error{"match-too-new",
                     MatchFile::tr("This match was saved by a newer version of the program. "
                                   "Update the program to open it."),
                     version.path()};
    RETURN_IF_ERROR(version.choice({matchFileVersion, latestMatchFileVersion}));
    return {};
}

Result<std::optional<engine::Seed>> seedFrom(const JsonNode& node)
{
    using OptionalSeed = std::optional<engine::Seed>;
    if (node.value().isNull())
        return OptionalSeed();
    if (node.value().isDouble() && node.value().toInteger(0) == node.value().toInteger(1))
        return OptionalSeed(static_cast<engine::Seed>(node.value().toInteger()));
    bool isNumber = false;
    const engine::Seed quoted = node.value().toString().toULongLong(&isNumber);
    if (!isNumber)
        return node.expected(MatchFile::tr("null or a whole number (in quotes if it is very large)"));
    return OptionalSeed(quoted);
}

class Reader {
public:
    Result<Match> read(const JsonNode& root);

private:
    Status readSettings(const JsonNode& root);
    Status readCard(const JsonNode& node);
    Status readCodes(const JsonNode& node, qsizetype most, bool locations, std::vector<int>& ids) const;
    Status readPlayer(const JsonNode& node);
    Status readMoves(const JsonNode& node);

    Match m_match;
    QHash<QString, int> m_ids; ///< By code, case-folded.
};

Result<Match> Reader::read(const JsonNode& root)
{
    if (root["players"].isAbsent() && root["moves"].isAbsent())
        return Error{"not-a-match", MatchFile::tr("This is not a match file: it has no players and no moves.")};
    RETURN_IF_ERROR(readSettings(root));
    RETURN_IF_ERROR(root["cards"].forEachItem(std::numeric_limits<engine::CardId>::max(),
                                              [this](const JsonNode& card) { return readCard(card); }));
    RETURN_IF_ERROR(readCodes(root["battles"], engine::maxBattles, true, m_match.battles));
    RETURN_IF_ERROR(
        root["players"].forEachItem(engine::maxSeats, [this](const JsonNode& player) { return readPlayer(player); }));
    RETURN_IF_ERROR(readMoves(root["moves"]));
    return std::move(m_match);
}

Status Reader::readSettings(const JsonNode& root)
{
    RETURN_IF_ERROR(checkVersion(root["version"]));
    RETURN_IF_ERROR(assign(m_match.seed, seedFrom(root["seed"])));
    RETURN_IF_ERROR(assign(m_match.commandPoints, readCommandPoints(root["commandPoints"])));
    return assign(m_match.options, readOptions(root["options"]));
}

Status Reader::readCard(const JsonNode& node)
{
    auto card = cardFromJson(node.value());
    if (!card)
        return card.error().within(node.path());
    const QString key = card->code.toCaseFolded();
    if (m_ids.contains(key))
        return node.fault(fill(MatchFile::tr("Two cards have the code “%1”."), card->code));
    m_ids.insert(key, static_cast<int>(m_match.cards.size()));
    m_match.cards.push_back(*std::move(card));
    return {};
}

Status Reader::readCodes(const JsonNode& node, qsizetype most, bool locations, std::vector<int>& ids) const
{
    return node.forEachItem(most, [&](const JsonNode& code) -> Status {
        const int id = m_ids.value(code.value().toString().trimmed().toCaseFolded(), -1);
        if (id < 0)
            return code.expected(MatchFile::tr("the code of one of this file's cards"));
        if (m_match.cards[id].isLocation() != locations)
            return code.expected(locations ? MatchFile::tr("a location") : MatchFile::tr("a unit, leader or support"));
        ids.push_back(id);
        return {};
    });
}

Status Reader::readPlayer(const JsonNode& node)
{
    RETURN_IF_ERROR(node.checkObject());
    const auto side = node["side"].isAbsent() ? Result<int>(static_cast<int>(m_match.players.size()))
                                              : node["side"].number(0, engine::maxSeats - 1);
    RETURN_IF_ERROR(side);
    MatchPlayer player{*side, {}, node["name"].value().toString()};
    if (!node["name"].isAbsent() && (!node["name"].value().isString() || player.name.size() > limits::cellLength))
        return node["name"].expected(MatchFile::tr("a short text"));
    // Who played is only a label, so a kind of bot from a later release is no reason to refuse the file.
    player.bot = bots::botKindFromId(node["bot"].value().toString().toStdString());
    RETURN_IF_ERROR(readCodes(node["deck"], engine::maxDeckCards, false, player.deck));
    m_match.players.push_back(std::move(player));
    return {};
}

Status Reader::readMoves(const JsonNode& node)
{
    auto position = replay(m_match);
    if (!position)
        return position.error().within(m_match.battles.empty() ? "battles" : "players");
    engine::State& state = position->state;
    return node.forEachItem(limits::matchMoves, [&](const JsonNode& item) -> Status {
        const auto move = moveFromJson(item.calledBy({}), m_match, state);
        const Status legal = move ? explainMove(m_match, state, *move) : move.error();
        if (!legal)
            return legal.error().within(placeOfMove(std::ssize(m_match.moves) + 1));
        std::ignore = state.play(*move);
        m_match.moves.push_back(*move);
        return {};
    });
}

} // namespace

Result<Match> readMatchFile(const QByteArray& bytes)
{
    if (bytes.size() > limits::matchFileBytes)
        return Error{"file-too-large", fill(MatchFile::tr("A match file can be at most %1 MiB."),
                                            limits::matchFileBytes / limits::mebibyte)};
    const auto json = parseJson(bytes);
    RETURN_IF_ERROR(json);
    return Reader().read(JsonNode(*json, "match-field"));
}

} // namespace everzone
