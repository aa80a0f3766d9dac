#pragma once

namespace everzone {

/// Loads the fonts in the folder "fonts" beside the program, which gives Windows the documents' DejaVu. Call it once
/// the application exists.
void addBundledFonts();

} // namespace everzone
