#include "core/match/match_session.h"

#include "core/base/fill.h"
#include "core/cards/sentences/played.h"
#include "core/match/abilities/ability_words.h"
#include "core/match/match_words.h"

namespace everzone {

using bots::BotKind;

namespace {

bool hasUnplayedText(const Card& card)
{
    return playedOf(card) != Played::Fully;
}

} // namespace

MatchSession::MatchSession(MatchCourse course) : m_course(std::move(course))
{
    for (int seat = 0; seat < state().seatCount(); ++seat)
        m_people.addIf(!match().players[seat].bot, seat);
    m_nearSeat = m_people.empty() ? 0 : m_people.first();
    m_covered = m_people.several();
}

Result<MatchSession> MatchSession::of(Match match)
{
    const std::vector<engine::Move> moves = std::exchange(match.moves, {});
    auto course = MatchCourse::of(std::move(match));
    RETURN_IF_ERROR(course);
    MatchSession session(*std::move(course));
    for (const engine::Move& move : moves) {
        if (const Status played = session.play(move); !played)
            return played.error().within(placeOfMove(session.m_course.moveCount() + 1));
    }
    session.settle();
    return session;
}

/// Where a card has text that is not played, the Support step is the last chance to apply it before the clash.
std::optional<engine::Move> MatchSession::unaskedMove() const
{
    if (state().step() == engine::Step::Support) {
        const engine::Player& player = state().player(state().seatToMove());
        bool hasText = hasUnplayedText(match().cards[state().location().id]);
        for (const int slot : player.working())
            hasText = hasText || hasUnplayedText(match().cards[player.cards[slot].id]);
        if (hasText)
            return std::nullopt;
    }
    return forcedMove(state());
}

/// Being asked whether to surrender is pause enough to look at a clash, unless abilities have changed the table since.
bool MatchSession::isPaused() const
{
    bool peopleAreAsked = false;
    if (state().step() == engine::Step::Surrender && !m_course.hasChangedSinceClash()) {
        for (const int seat : state().inBattle() & m_people)
            peopleAreAsked = peopleAreAsked || !state().bansOn(seat).surrender;
    }
    return m_clashUnseen && !peopleAreAsked;
}

bool MatchSession::showsClash() const
{
    // The result stands over the last scene, which must not show points that abilities have changed since.
    if (state().isOver() && m_course.hasChangedSinceClash())
        return false;
    return m_clashUnseen || m_course.isAskingAboutClash();
}

MatchSession::Wait MatchSession::wait() const
{
    if (state().isOver())
        return Wait::Nothing;
    if (isPaused())
        return Wait::Clash;
    if (!m_people.has(state().seatToMove()))
        return Wait::Bots;
    return m_covered ? Wait::Cover : Wait::Decision;
}

Viewpoint MatchSession::viewpoint() const
{
    if (m_people.empty())
        return Viewpoint::nothingHidden();
    return {m_covered ? -1 : m_nearSeat};
}

Scene MatchSession::scene() const
{
    Scene scene = sceneOf(m_course, showsClash() ? Moment::LatestClash : Moment::Now, viewpoint(), m_nearSeat);
    if (wait() == Wait::Decision)
        Decision(m_course, m_picks).mark(scene);
    return scene;
}

Prompt MatchSession::prompt() const
{
    switch (wait()) {
    case Wait::Decision:
        return decisionPrompt();
    case Wait::Cover:
        return {.instruction = fill(tr("Pass the screen to %1."), playerName(match(), m_nearSeat)),
                .remark = fill(tr("Next step: %1. The others look away."), nameOf(state().step())),
                .lesson = tr("Hands and face-down cards stay covered until their player asks to see them."),
                .answers = {{"uncover", tr("Show my cards"), true}},
                .headline = fill(tr("Your turn, %1"), playerName(match(), m_nearSeat))};
    case Wait::Clash:
        return clashPrompt();
    case Wait::Bots:
        return {.instruction = tr("The bots are thinking…")};
    case Wait::Nothing:
        break;
    }
    return endPrompt();
}

/// A surrender can end a battle with no clash to stop at, so the next hand says why it has come.
Prompt MatchSession::decisionPrompt() const
{
    Prompt prompt = Decision(m_course, m_picks).prompt();
    if (state().step() != engine::Step::Mulligan || !m_course.clash())
        return prompt;
    QStringList leavers;
    for (const engine::Event& event : m_course.events().subspan(m_course.clash()->endEvent)) {
        if (const auto* surrender = std::get_if<engine::Surrendered>(&event))
            leavers << playerName(match(), surrender->seat);
    }
    if (!leavers.isEmpty())
        prompt.lesson.prepend(fill(tr("Battle %1 ended with the surrender of %2."), state().battle() - 1,
                                   currentLocale().createSeparatedList(leavers)) +
                              u'\n');
    return prompt;
}

Prompt MatchSession::clashPrompt() const
{
    const bool goesOn = state().battle() == m_course.clash()->before.battle();
    if (m_course.hasChangedSinceClash())
        return {.instruction = tr("Abilities fire after this clash. Continue to see them."),
                .remark = goesOn ? QString() : tr("Then the next battle begins."),
                .answers = {{"continue", tr("Continue"), true}}};
    if (goesOn && !(state().inBattle() & m_people).empty())
        return {.instruction = tr("Continue when you have seen the clash."),
                .remark = banText(match(), state(), m_nearSeat, {.surrender = true}),
                .answers = {{"continue", tr("Continue"), true}}};
    if (goesOn)
        return {.instruction = tr("The others fight on. Continue when you have seen the clash."),
                .answers = {{"continue", tr("Continue"), true}}};
    return {.instruction = tr("The battle is over. Go on to the next one."),
            .remark = tr("Surviving cards go to the retreat pile, and the leader returns to hand."),
            .answers = {{"continue", tr("Next battle"), true}}};
}

Prompt MatchSession::endPrompt() const
{
    const std::optional<int> winner = state().winner();
    const bool isAlone = m_people.size() == 1;
    const bool lost = winner && isAlone && *winner != state().sideOf(m_nearSeat);
    QString headline = winner ? tr("Match over") : tr("Draw", "nobody won");
    if (winner && isAlone)
        headline = lost ? tr("Defeat") : tr("Victory");
    return {.instruction = narrate(match(), m_course.events().last(1), viewpoint()).last().text,
            .remark = fill(tr("%1 in %2."), tr("%n combat turn(s)", nullptr, state().turnsPlayed()),
                           tr("%n battle(s)", nullptr, state().battle())),
            .tone = winner && !lost ? Prompt::Tone::Good : Prompt::Tone::Neutral,
            .headline = headline};
}

void MatchSession::toggleCard(int slot)
{
    if (wait() == Wait::Decision)
        m_picks = Decision(m_course, m_picks).withCardToggled(slot);
}

void MatchSession::toggleCard(int seat, int slot)
{
    if (wait() == Wait::Decision)
        m_picks = Decision(m_course, m_picks).withCardToggled(seat, slot);
}

bool MatchSession::canActByHand() const
{
    const int seat = state().seatToMove();
    return wait() == Wait::Decision &&
           state().check({seat, engine::Action::DrawByHand, {}, seat}) == engine::Refusal::None;
}

Status MatchSession::actByHand(const engine::Move& move)
{
    if (wait() != Wait::Decision || !engine::isByHand(move.action))
        return Error{"move-not-by-hand-now", tr("Moves by hand are made while it is your turn to decide.")};
    const engine::Step step = state().step();
    const engine::SlotSet picked = m_picks.cards;
    RETURN_IF_ERROR(play(move));
    settle();
    if (wait() == Wait::Decision && state().step() == step && state().seatToMove() == move.seat)
        m_picks.cards = picked & engine::View(state(), move.seat).choosable();
    return {};
}

void MatchSession::pickTarget(int seat)
{
    if (wait() == Wait::Decision)
        m_picks = Decision(m_course, m_picks).withTarget(seat);
}

void MatchSession::answer(const QString& answerId)
{
    if (wait() == Wait::Cover && answerId == u"uncover") {
        m_covered = false;
    } else if (wait() == Wait::Clash && answerId == u"continue") {
        m_clashUnseen = false;
        settle();
    } else if (wait() == Wait::Decision) {
        if (const auto move = Decision(m_course, m_picks).moveFor(answerId)) {
            playLegal(*move);
            settle();
        }
    }
}

engine::Move MatchSession::botMove(BotKind kind, int effort) const
{
    const int seat = state().seatToMove();
    const engine::Seed seed = engine::matchSeed(match().seed.value_or(0), m_course.moveCount());
    return bots::Bot(kind, seed, seat, effort).choose(engine::View(state(), seat));
}

void MatchSession::runBots(const Progress& progress)
{
    while (wait() == Wait::Bots && !progress.cancelled) {
        playLegal(botMove(*match().players[state().seatToMove()].bot, bots::Bot::tableEffort));
        settle();
    }
}

void MatchSession::takeHint()
{
    if (wait() != Wait::Decision || m_picks.hint)
        return;
    const bool hasPicked = !m_picks.cards.empty() || !m_picks.offered.empty() || m_picks.target;
    const Hint hint =
        hintFor(m_course, hasPicked ? std::optional(Decision(m_course, m_picks).pickedMove()) : std::nullopt);
    m_picks = Decision::hinting(hint.move);
    m_picks.chances = hint.chances;
}

void MatchSession::playTheRest(const Progress& progress)
{
    while (!state().isOver() && !progress.cancelled)
        playLegal(botMove(match().players[state().seatToMove()].bot.value_or(BotKind::Standard), 1));
    settle();
}

void MatchSession::takeBack()
{
    if (!canTakeBack())
        return;
    const engine::Move undone = match().moves[m_decisions.back()];
    m_course = m_course.rewound(m_decisions.back());
    m_decisions.pop_back();
    m_clashUnseen = false;
    settle();
    if (engine::carriesCards(undone.action) && undone.action != engine::Action::Deploy)
        m_picks.cards = undone.cards;
    if (undone.action == engine::Action::Choose)
        m_picks.offered = undone.picks;
}

Status MatchSession::play(const engine::Move& move)
{
    const bool byPerson = !state().isOver() && m_people.has(state().seatToMove());
    const bool isDecision = byPerson && !unaskedMove();
    const bool botAnswersClash = !byPerson && state().step() == engine::Step::Surrender && !isPaused();
    RETURN_IF_ERROR(m_course.play(move));
    if (isDecision)
        m_decisions.push_back(m_course.moveCount() - 1);
    if (m_course.hasJustClashed()) {
        m_clashUnseen = state().step() != engine::Step::Target;
        m_covered = m_people.several();
    } else if (!botAnswersClash) {
        m_clashUnseen = false;
    }
    return {};
}

void MatchSession::playLegal(const engine::Move& move)
{
    if (const Status played = play(move); !played)
        qFatal("An offered move was refused: %s", qPrintable(played.error().text()));
}

void MatchSession::settle()
{
    while (!state().isOver() && !isPaused()) {
        const int seat = state().seatToMove();
        if (match().players[seat].bot == BotKind::Goldfish) {
            playLegal(botMove(BotKind::Goldfish, 1));
        } else if (!m_people.has(seat)) {
            return;
        } else if (const auto move = unaskedMove()) {
            playLegal(*move);
        } else {
            m_covered |= seat != m_nearSeat;
            m_nearSeat = seat;
            m_picks = Decision(m_course).picks();
            return;
        }
    }
}

} // namespace everzone
