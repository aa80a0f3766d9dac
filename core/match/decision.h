#pragma once

#include "core/match/prompt.h"
#include "core/match/review/hint.h"
#include "core/match/scene.h"

#include <QCoreApplication>

namespace everzone {

/// What a person has picked so far towards one move.
struct Picks {
    engine::SlotSet cards;
    std::optional<int> target;
    std::optional<engine::Move> hint;   ///< While the picks are still the ones hinted at.
    QString refusal;                    ///< Why the last pick was turned down.
    engine::Pile offered;               ///< Of the cards that an ability offers.
    std::optional<HintChances> chances; ///< Those of the hint.
};

/// The move that the seat to move need not be asked for: it has no other, or none that could matter.
std::optional<engine::Move> forcedMove(const engine::State& state);

/// The decision of the seat to move, put to a person. It refers to the course, which must outlive it unchanged.
class Decision {
    Q_DECLARE_TR_FUNCTIONS(Decision)

public:
    /// Begins with last turn's army at an activation, and with nothing elsewhere.
    explicit Decision(const MatchCourse& course);
    Decision(const MatchCourse& course, Picks picks);

    const Picks& picks() const { return m_picks; }
    /// The step's main move with those picks, legal or not.
    engine::Move pickedMove() const;
    Picks withCardToggled(int slot) const;
    /// The same for a card of any seat, or of the tray.
    Picks withCardToggled(int seat, int slot) const;
    Picks withTarget(int seat) const;
    static Picks hinting(const engine::Move& move);

    Prompt prompt() const;
    /// The move behind one of the prompt's enabled answers.
    std::optional<engine::Move> moveFor(const QString& answerId) const;
    /// Marks what can be and has been picked, and gives the seat the army that the picks would make.
    void mark(Scene& scene) const;

private:
    struct Offer {
        Prompt::Answer answer;
        engine::Move move;
    };

    engine::SlotSet inviting() const;
    QList<Offer> offers() const;
    QString instruction() const;
    QString lesson() const;
    QString news() const;
    QStringList forecast() const;
    QStringList forecastAmongMany(std::span<const engine::Army> armies) const;
    std::pair<QString, Prompt::Tone> remark() const;
    std::pair<QString, Prompt::Tone> activationRemark() const;
    QString targetRemark() const;
    QString hintRemark() const;
    QString hintReason() const;
    QString hintChances() const;

    const MatchCourse& m_course;
    engine::View m_view;
    Picks m_picks;
};

} // namespace everzone
