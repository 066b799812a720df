// The sizes that the explore and proof screens take, and their words for what they refuse.
#pragma once

#include <string>

#include "engine/request.hpp"

namespace zeck::page {

// A field whose limit depends on the others, so that none is stated yet.
Count open_number(const Request& request, const std::string& key, std::string_view name);
// From the field `turn`, and counting from 0.
int seat_to_move(const Request& request, const Game& game);

// Throws TooLarge, with the largest total that fits, unless play from here is within the page's
// room.
void require_room_from(const Game& game, const Position& position, const Context& context);
// The same for the winners up to n, and for the law of lengths on n.
void require_room_for_winners(const Game& game, Count last, const Context& context);
void require_room_for_law(const Game& game, Count n, const Context& context);

// What the forms call the library's settings and tasks.
std::string form_naming(const Remedy& remedy);
// Gives the finding, or its error in the forms' words. `advice` is what to try if the page's memory
// is not enough.
Record in_form_words(Record (*find)(const Request&), const Request& request, const char* advice);

}  // namespace zeck::page
