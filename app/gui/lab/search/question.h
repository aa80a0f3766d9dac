#pragma once

#include "app/render/lab/search_reports.h"

namespace everzone {

/// What the user asks of one of the lab's searches.
struct SearchQuestion {
    enum class Kind { BestDeck, BestReply, Metagame };
    enum class Start { WholeDeck, KeptCards, Nothing };

    Kind kind = Kind::BestDeck;
    Deck deck;             ///< To improve or to beat. The metagame has none.
    QList<Deck> opponents; ///< For the best deck.
    Start start = Start::WholeDeck;
    lab::Conditions conditions;
    lab::SwapLimits limits;
    QString set; ///< For the metagame, like the query: empty for all cards.
    QString query;

    bool operator==(const SearchQuestion&) const = default;
};

/// What a search found, with as many of its checks as have been made.
struct SearchAnswer {
    lab::OptimumFindings found; ///< Without its free reply, which may be about another deck.
    lab::Metagame metagame;
    std::optional<lab::FreeReply> freeReply; ///< To the found deck, the deck to beat, or the metagame's first.
};

/// What follows a search, in this order.
enum class SearchCheck { Reasons, StrongBot, FreeReply };

/// Like makeCheck(), it is safe on any thread.
Result<SearchAnswer> findAnswer(const SearchQuestion& question, const Catalogue& catalogue, Progress& progress,
                                lab::SearchWatch& watch);

QList<SearchCheck> checksFor(const SearchQuestion& question);
/// Gives the answer with that check made.
Result<SearchAnswer> makeCheck(SearchCheck check, const SearchQuestion& question, SearchAnswer answer,
                               const Catalogue& catalogue, Progress& progress);

QString titleOf(const SearchQuestion& question);
/// The answer must have a free reply.
QString freeReplyText(const SearchQuestion& question, const SearchAnswer& answer);
/// The whole answer, as it is saved.
lab::Report reportOf(const SearchQuestion& question, const SearchAnswer& answer, const Catalogue& catalogue);

} // namespace everzone
