#pragma once

#include "core/exchange/deck_lists/handout.h"

namespace everzone {

/// The list that readDeckList() reads back: the deck's name, headings, and lines such as "3 Orbital Trooper [T-N01]".
QString deckText(const Handout& handout);

/// The same list with a title, headings and bullets.
QString deckMarkdown(const Handout& handout);

/// Whether the text begins with a Markdown title and goes on with headings or a quoted line.
bool looksLikeMarkdown(const QString& text);

/// The plain list that a Markdown one stands for, line for line.
QString listFromMarkdown(const QString& markdown);

} // namespace everzone
