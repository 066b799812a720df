// What the page asks of the library: named texts in, one record out.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "base/system/record.hpp"
#include "zeck/context.hpp"
#include "zeck/error.hpp"
#include "zeck/game.hpp"
#include "zeck/nim.hpp"

namespace zeck::page {

inline constexpr Count kMaxPageSize = 10'000;
// The most positions that the page solves. It admits fibonacci up to n = 429.
inline constexpr double kMaxPagePositions = 1e9;
// The Bergman game is searched, and the size of that cannot be foreseen. It doubles with each n.
inline constexpr Count kMaxBergmanSolved = 21;
inline constexpr std::uint64_t kPageMemory = 1'000'000'000;

// src/editor.ts finds the line of a fault by this name.
inline constexpr const char* kOwnGame = "your game";

struct Request {
  std::map<std::string, std::string> fields;
  Context context;

  // Empty if it was not sent.
  std::string text(const std::string& key) const;
  bool flag(const std::string& key) const;
  // `name` is what the page calls the field.
  Count number(const std::string& key, std::string_view name, Count least, Count most) const;

  // The user's own `rules`, or else the named `game`.
  Rules rules() const;
  // With `reversed`, `accelerated`, `ordered`, `misere` and `seats`.
  Game game() const;
  // From the condition `allow`, or else `factor`, and `misere`.
  nim::Game nim_game() const;
};

double foreseen_positions(const Game& game, Count n, const Context& context);
// Whether the game on n is within the page's positions and memory, as far as can be foreseen.
bool has_page_room(const Game& game, Count n, const Context& context);
// Throws TooLarge unless the size fits, and then tells the largest that does.
void require_size(const Game& game, std::string_view name, Count size,
                  const std::function<bool(Count)>& fits);
void require_page_room(const Game& game, Count n, const Context& context);

// The page has few of the library's settings, and none of its other tasks.
std::string page_name(const Remedy& remedy);
std::string in_page_words(std::string text);
// An error in the page's words: its cause alone, or also what to try.
std::string page_cause(const Error& error);
std::string page_message(const Error& error, const Naming& naming = page_name);

// In play.cpp.
Record answer_play(const Request& request);
Record answer_review(const Request& request);

// In explore.cpp.
Record answer_winners(const Request& request);
Record answer_map(const Request& request);
Record answer_tree(const Request& request);
Record answer_lengths(const Request& request);
Record answer_nim_map(const Request& request);
Record answer_census(const Request& request);
Record answer_verify(const Request& request);

// In pieces_lesson.cpp.
Record answer_rules(const Request& request);

// In proofs.cpp.
Record answer_prove(const Request& request);
Record answer_check(const Request& request);

}  // namespace zeck::page
